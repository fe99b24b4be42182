export { Governor } from "./governor.ts";
export { identify } from "./identify.ts";
export type {
  Call,
  Caller,
  Connection,
  Destination,
  Dispatch,
  GovernorParts,
  Identity,
  OnCut,
  Route,
  UpstreamListener,
} from "./parts.ts";
export { COUNT_TIMEOUT_MS, countAtProvider, providerMayCount } from "./provider-count.ts";
export { refuse } from "./refuse.ts";
