import type { Operation } from "@throttle/access";
import { fieldsOf, type JsonSchema, jsonSchemaOf } from "./json-schemas.ts";
import { API_ROOT } from "./root.ts";
import { faultSchema, pathFieldsOf, takesBody } from "./wire.ts";

type Described = Omit<Operation, "run">;

export const DESCRIPTION_PATH = "/openapi.json";

const FAULTS = {
  400: "The input is not valid",
  401: "The key is missing, malformed, unknown, expired or revoked",
  403: "The key's holder may not do this",
  404: "There is no such thing among those that the key's holder may see",
  409: "It cannot be done as things stand",
  413: "The body is too large",
  429: "The key's holder has asked too much. Nothing was done, and Retry-After says when to try again",
  500: "A bug in Throttle",
  503: "The server cannot use its database or its vault",
};

const json = (schema: JsonSchema): object => ({ "application/json": { schema } });

/** The OpenAPI 3.1 description of these operations, and of the route that serves it. */
export function describeApi(operations: readonly Described[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of operations) {
    paths[operation.path] = { ...paths[operation.path], [operation.method.toLowerCase()]: describe(operation) };
  }
  paths[DESCRIPTION_PATH] = {
    get: {
      operationId: "api.describe",
      tags: ["api"],
      summary: "This description",
      responses: replies({ type: "object" }),
    },
  };
  const fault = json({ $ref: "#/components/schemas/Fault" });
  return {
    openapi: "3.1.0",
    info: { title: "Throttle", version: "1", summary: "Keys, teams, policy and the vault of a Throttle gateway" },
    servers: [{ url: API_ROOT }],
    security: [{ key: [] }],
    paths,
    components: {
      securitySchemes: { key: { type: "http", scheme: "bearer", description: "A Throttle key" } },
      schemas: { Fault: jsonSchemaOf(faultSchema, "output") },
      responses: mapFaults((description) => ({ description, content: fault })),
    },
  };
}

function describe(operation: Described): object {
  const input = jsonSchemaOf(operation.input, "input");
  const inPath = pathFieldsOf(operation);
  const fields = [...fieldsOf(input)];
  const required = input.required?.filter((field) => !inPath.includes(field)) ?? [];
  const parameters = fields
    .filter(([name]) => inPath.includes(name) || !takesBody(operation))
    .map(([name, { description, ...schema }]) => ({
      name,
      in: inPath.includes(name) ? "path" : "query",
      required: inPath.includes(name) || required.includes(name),
      description,
      schema,
    }));
  const properties = Object.fromEntries(fields.filter(([name]) => !inPath.includes(name)));
  const requestBody = { required: required.length > 0, content: json({ ...input, properties, required }) };
  return {
    operationId: operation.name,
    tags: operation.name.split(".", 1),
    summary: operation.summary,
    parameters,
    ...(takesBody(operation) && { requestBody }),
    responses: replies(jsonSchemaOf(operation.output, "output")),
  };
}

function replies(output: JsonSchema): object {
  return {
    200: { description: "Done", content: json(output) },
    ...mapFaults((_, status) => ({ $ref: `#/components/responses/${status}` })),
  };
}

function mapFaults(each: (description: string, status: string) => object): object {
  return Object.fromEntries(Object.entries(FAULTS).map(([status, description]) => [status, each(description, status)]));
}
