export { addsCredential, exposesCredential, isAtKnownProvider } from "./credential.ts";
export { type Account, describePool, type Pool, poolOf } from "./pool.ts";
export { poolsSchema } from "./pools-schema.ts";
export { Router, type Routing } from "./router.ts";
