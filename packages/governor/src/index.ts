export { Governor } from "./governor.ts";
export type {
  Call,
  Caller,
  Connection,
  Destination,
  Dispatch,
  GovernorParts,
  Headers,
  Identity,
  Route,
  UpstreamListener,
} from "./parts.ts";
export { refuse } from "./refuse.ts";
