/** The version in it changes only when a route's input or output changes in a way that would break a caller. */
export const API_ROOT = "/throttle/v1";
