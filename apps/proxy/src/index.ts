export { accountFaults } from "./access/account-key.ts";
export { type Gateway, type GatewayOptions, startGateway } from "./gateway.ts";
export { ListenError } from "./http/listen.ts";
