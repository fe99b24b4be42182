import * as z from "zod";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** OpenAPI 3.1 takes JSON Schema 2020-12 as it is. */
export function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, { io });
  return converted;
}

export function fieldsOf({ properties = {} }: JsonSchema): Map<string, JsonSchema> {
  return new Map(Object.entries(properties as Record<string, JsonSchema>));
}
