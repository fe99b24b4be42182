import { Ledger, type RequestRecord } from "@throttle/ledger";
import type { Store } from "@throttle/store";
import type { Random } from "../support/random.ts";
import type { Counts } from "./counts.ts";
import { drawModel } from "./draw-budgets.ts";
import { FaultyStore } from "./faulty-store.ts";
import { DAY_MS } from "./model/budget.ts";
import type { Ending, Model } from "./model/model.ts";

/** It divides an hour and not a lease's minute, so the clock meets period boundaries and never a lease's last seconds. */
export const TICK_MS = 25_000;
const FIRST_DAY_MS = Date.parse("2027-03-10");

export interface Process {
  number: number;
  ledger: Ledger;
  store: FaultyStore;
  /** Endings that it will try again with its next commit. */
  unwritten: Ending[];
}

/** One episode's processes, clock and model. */
export class World {
  readonly model: Model;
  readonly processes: Process[] = [];
  /** The endings in the spool, and the files that hold them, by the number of the process that saved them. */
  readonly spooled = new Map<number, { endings: Ending[]; files: string[] }>();
  readonly steps: unknown[][] = [];
  nowMs: number;
  furthestMs: number;
  /** The record that an operator last read, which may be out of date. */
  lastRead: RequestRecord | undefined;
  #started = 0;

  constructor(
    readonly random: Random,
    readonly counts: Counts,
    readonly spoolFolder: string,
    private readonly store: Store,
  ) {
    this.nowMs = this.furthestMs = FIRST_DAY_MS + random.below(DAY_MS / TICK_MS) * TICK_MS;
    this.model = drawModel(random, this.nowMs);
  }

  async start(): Promise<Process> {
    const number = ++this.#started;
    this.note(`process ${number} starts`);
    const store = new FaultyStore(this.store, (group, name) => this.counts.add(group, name));
    const ledger = await Ledger.open(store, { waitMs: 0, spoolFolder: this.spoolFolder, now: () => this.nowMs });
    this.recovered(number);
    return { number, ledger, store, unwritten: [] };
  }

  /** Tells the model that a process has finished what the others left. */
  recovered(process: number): void {
    const spooled = [...this.spooled].sort(([first], [second]) => first - second).flatMap(([, { endings }]) => endings);
    this.spooled.clear();
    this.counts.add("recovered", "spooled endings", spooled.length);
    this.counts.add("recovered", "abandoned holds", this.model.recover(process, spooled, this.nowMs).length);
  }

  operation(kind: string, ...details: unknown[]): void {
    this.counts.add("operations", kind);
    this.note(`  ${kind}`, ...details);
  }

  note(...details: unknown[]): void {
    this.steps.push(details);
  }
}
