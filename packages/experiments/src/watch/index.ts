export type { Tick } from "./meter.ts";
export type { Period } from "./period.ts";
export { type WatchRequest, watchServer } from "./watch-server.ts";
