import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openStore, type Store } from "@throttle/store";
import { Random } from "../support/random.ts";
import { show } from "./compare.ts";
import { Counts } from "./counts.ts";
import { playEpisode } from "./episode.ts";
import { withStoppedTimers } from "./stopped-timers.ts";
import { World } from "./world.ts";

/** The model adds up every call at every step, so episodes stay short. */
export const EPISODE_OPERATIONS = 2_500;
const LINES_SHOWN = 150;

export interface Simulation {
  seed: number;
  /** The last commit may take the run a few past this. */
  operations: number;
  /** Each episode makes a folder in it, and removes that. */
  folder: string;
  /** Gives an empty database for an episode. By default, a SQLite file in its folder. */
  newDatabase?: () => Promise<string>;
  plant?: (store: Store) => Store;
}

export interface Disagreement {
  /** A run with this seed starts with the episode that failed. */
  seed: number;
  problem: string;
  lastSteps: string[];
}

export async function simulate(simulation: Simulation): Promise<{ counts: Counts; disagreement?: Disagreement }> {
  const { operations, newDatabase, plant = (store) => store } = simulation;
  const counts = new Counts();
  for (let { seed } = simulation; counts.total("operations") < operations; ) {
    const random = new Random(seed);
    const nextSeed = random.below(2 ** 32);
    const folder = mkdtempSync(join(simulation.folder, "throttle-simulation-"));
    const store = openStore((await newDatabase?.()) ?? join(folder, "ledger.db"));
    const world = new World(random, counts, join(folder, "spool"), plant(store));
    try {
      // Connecting keeps its real time limit.
      await store.query({ sql: "SELECT 1" });
      const untilOperations = Math.min(operations, counts.total("operations") + EPISODE_OPERATIONS);
      const problem = await withStoppedTimers(() => playEpisode(world, untilOperations)).catch(
        (error: Error) => error.message,
      );
      if (problem !== undefined) {
        const lastSteps = world.steps.slice(-LINES_SHOWN).map((details) => details.map(show).join(" "));
        return { counts, disagreement: { seed, problem, lastSteps } };
      }
    } finally {
      await store.close();
      rmSync(folder, { recursive: true, force: true });
    }
    seed = nextSeed;
  }
  return { counts };
}
