export type { EngineSettings } from "./engine.ts";
export { type Simulator, type SimulatorOptions, startSimulator } from "./server.ts";
