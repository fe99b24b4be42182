import type { Finding, Verdict } from "@throttle/experiments";
import type { World } from "./world.ts";

export interface Outcome {
  verdict: Verdict;
  /** The true change in log cost of whatever the verdict was about. */
  truth: number;
  scope?: NonNullable<Finding["claim"]>["scope"];
  requests: number;
}

/** One trial of one way to reach a verdict. */
export type Trial = (world: World, saving: number) => Outcome | Promise<Outcome>;
