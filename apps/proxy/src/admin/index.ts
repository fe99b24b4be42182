// What a client of the API needs, with none of the gateway.
export { ALL_OPERATIONS, type Services } from "./operations.ts";
export { partyOf } from "./vault/rights.ts";
export { faultSchema, requestFor } from "./wire.ts";
