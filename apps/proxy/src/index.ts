export { type Gateway, type GatewayOptions, ListenError, startGateway } from "./gateway.ts";
