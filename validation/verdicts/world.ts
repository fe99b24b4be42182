import type { Random } from "../support/random.ts";
import type { Scenario } from "./scenarios.ts";

export const REQUESTS_A_BLOCK = 4;
export const TOKENS_A_BLOCK: number = REQUESTS_A_BLOCK * 64;

const STALL = { chance: 0.02, least: 0.1, most: 0.4 };

export interface Process {
  host: number;
  /** The log of its true cost: its configuration's, and what this launch added. */
  level: number;
}

/** A block's log cost is its configuration's, plus its launch's offset, its host's drift, noise and a rare stall. */
export class World {
  #blocks = 0;
  readonly #driftSd: number;
  #drifts: number[];

  constructor(
    readonly scenario: Scenario,
    readonly random: Random,
  ) {
    this.#driftSd = Math.sqrt(scenario.betweenRunsSd ** 2 - scenario.launchSd ** 2);
    this.#drifts = [0, 1].map(() => random.normal() * this.#driftSd);
  }

  get seconds(): number {
    return this.#blocks * this.scenario.blockSeconds;
  }

  /** `saving` is the share of the cost that the configuration takes off. */
  launch(saving: number, host = 0): Process {
    return { host, level: Math.log1p(-saving) + this.random.normal() * this.scenario.launchSd };
  }

  wait(blocks: number): void {
    const kept = this.scenario.driftKept ** blocks;
    const fresh = this.#driftSd * Math.sqrt(1 - kept ** 2);
    this.#drifts = this.#drifts.map((drift) => drift * kept + this.random.normal() * fresh);
    this.#blocks += blocks;
  }

  /** The seconds that its next block takes. */
  block({ host, level }: Process): number {
    const { random, scenario } = this;
    this.wait(1);
    const stall = random.uniform() < STALL.chance ? STALL.least + random.uniform() * (STALL.most - STALL.least) : 0;
    const log = level + (this.#drifts[host] ?? 0) + random.normal() * scenario.blockSd;
    return scenario.blockSeconds * Math.exp(log) * (1 + stall);
  }
}
