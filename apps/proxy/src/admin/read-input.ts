import type { Operation } from "@throttle/access";
import { Fault } from "./fault.ts";
import { fieldsOf, type JsonSchema, jsonSchemaOf } from "./json-schemas.ts";
import { pathFieldsOf, takesBody } from "./wire.ts";

export interface Sent {
  path: Record<string, string>;
  query: URLSearchParams;
  body: Buffer;
}

type Fields = Record<string, unknown>;

/** Gathers an operation's input from a request, for its schema to judge. Nothing that was sent is silently left out. */
export function inputReader(operation: Pick<Operation, "method" | "path" | "input">): (sent: Sent) => Fields {
  const schemas = fieldsOf(jsonSchemaOf(operation.input, "input"));
  const inPath = pathFieldsOf(operation);
  const inBody = takesBody(operation);
  return ({ path, query, body }) => {
    if (inBody && query.size > 0)
      throw new Fault("invalid", "This route takes no query. Put its fields in a JSON body.");
    if (!inBody && body.length > 0)
      throw new Fault("invalid", "This route takes no body. Put its fields in the query.");
    const fields = inBody ? fromBody(body) : fromQuery(query, schemas);
    const repeated = inPath.find((field) => Object.hasOwn(fields, field));
    if (repeated) throw new Fault("invalid", `${repeated}: is in the path. Leave it out of the rest.`);
    return { ...fields, ...path };
  };
}

function fromBody(body: Buffer): Fields {
  if (body.length === 0) return {};
  try {
    const parsed: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(body));
    if (typeof parsed === "object" && parsed !== null && !Array.isArray(parsed)) return parsed as Fields;
  } catch {
    // The parser's own message quotes the text.
  }
  throw new Fault("invalid", "The body is not a JSON object. Send one in UTF-8, with no compression.");
}

function fromQuery(query: URLSearchParams, schemas: Map<string, JsonSchema>): Fields {
  return Object.fromEntries(
    [...new Set(query.keys())].map((field) => [field, typed(query.getAll(field), schemas.get(field))]),
  );
}

/** A query has only text. What does not look like its field's type stays as it came, and the schema refuses it. */
function typed(values: string[], { type }: JsonSchema = {}): unknown {
  const [text = ""] = values;
  if (type === "array" || values.length > 1) return values;
  if (type === "boolean" && /^(true|false)$/.test(text)) return text === "true";
  return (type === "integer" || type === "number") && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}
