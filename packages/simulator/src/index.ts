export { VirtualClock } from "./clock.ts";
export { Machine } from "./machine.ts";
export { type Simulator, type SimulatorOptions, startSimulator } from "./server.ts";
export type { EngineSettings } from "./settings.ts";
