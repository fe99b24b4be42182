// What a reader of the history needs besides a line's shape. It is apart from the schema, which is slow to load.

export const CHECK_FORMAT = 1;

const LOOPBACK = /^(https?:\/\/)(localhost|127\.0\.0\.1|\[::1\])(?=[:/]|$)/;

/** Whether two endpoints are one server, however its loopback address was written. */
export function sameServer(a: string, b: string): boolean {
  return a.replace(LOOPBACK, "$1localhost") === b.replace(LOOPBACK, "$1localhost");
}

/** How every spelling of this server's endpoint ends. */
export function endingOf(endpoint: string): string {
  return endpoint.replace(LOOPBACK, "");
}
