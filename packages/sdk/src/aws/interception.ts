import type { AwsClient, AwsRequest, Handle, HandleOptions } from "./shapes.ts";

/** Takes a signed request in the place of the client's HTTP handler. */
export type Interception = (handle: Handle, request: AwsRequest, options?: HandleOptions) => ReturnType<Handle>;

/** Signing copies a request and keeps its body, so the body tells the handler whose request this is. */
export const interceptions = new WeakMap<object, Interception>();

export function intercepting(handler: AwsClient["config"]["requestHandler"]): typeof handler {
  const handle: Handle = (request, options) => handler.handle(request, options);
  const intercept: Handle = (request, options) =>
    interceptions.get(request.body as object)?.(handle, request, options) ?? handle(request, options);
  return new Proxy(handler, {
    get(target, name) {
      const value = Reflect.get(target, name);
      return name === "handle" ? intercept : typeof value === "function" ? value.bind(target) : value;
    },
  });
}
