import { Ajv2020 } from "ajv/dist/2020.js";

/** Each operation of an OpenAPI description, with its method and path. */
export function operationsIn({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
  );
}

/** The schema of all that an operation takes, in its path, its query and its body. */
export function inputOf({ parameters = [], requestBody }) {
  const body = requestBody?.content["application/json"].schema;
  return {
    type: "object",
    properties: { ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])), ...body?.properties },
    required: [...parameters.filter(({ required }) => required).map(({ name }) => name), ...(body?.required ?? [])],
    additionalProperties: false,
  };
}

/** Gives the ways in which a reply, and the input of one that succeeded, depart from the description. */
export function checkerOf(description) {
  const ajv = new Ajv2020({ allowUnionTypes: true });
  const followed = (node) =>
    node?.$ref
      ?.split("/")
      .slice(1)
      .reduce((at, step) => at[step], description) ?? node;
  const operations = new Map(
    operationsIn(description).map((one) => [one.operationId, { ...one, input: inputOf(one) }]),
  );
  const faults = (schema, value) => (ajv.validate(schema, value) ? [] : ajv.errors);
  return (name, input, status, body) => {
    const operation = operations.get(name);
    const reply = followed(operation.responses[status]);
    if (reply === undefined) return [`status ${status} is not described`];
    const ofReply = faults(followed(reply.content["application/json"].schema), body);
    return status === 200 ? [...ofReply, ...faults(operation.input, input)] : ofReply;
  };
}
