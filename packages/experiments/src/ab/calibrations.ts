import { createHash } from "node:crypto";
import * as z from "zod";
import { RecordLog } from "../check/record-log.ts";
import { workloadOf } from "../cost/closed-plan.ts";
import type { HostGap } from "./across-hosts.ts";
import type { AbSpec } from "./spec.ts";

const FORMAT = 1;
const MOST_USED = 50;
/** After this a host may be another machine under the same name. */
const KEPT_SECONDS = 7 * 86_400;

const recordSchema = z.object({
  version: z.literal(FORMAT),
  hosts: z.string(),
  estimate: z.number(),
  standardError: z.number().nonnegative(),
  atSeconds: z.number(),
});

/** A/A runs of two hosts under one load. They are kept beside the checks. */
export class Calibrations {
  readonly #log: RecordLog<z.infer<typeof recordSchema>>;
  readonly #hosts: string;

  constructor(folder: string, { baseline, candidate, plan, ignoreEos }: AbSpec) {
    const parse = (json: unknown): z.infer<typeof recordSchema> | undefined => recordSchema.safeParse(json).data;
    this.#log = new RecordLog(folder, "calibrations.jsonl", { name: "calibration", version: FORMAT, parse });
    const sameFor = [baseline.target.url.display, candidate.target.url.display, workloadOf(plan), ignoreEos];
    this.#hosts = createHash("sha256").update(JSON.stringify(sameFor)).digest("hex");
  }

  get file(): string {
    return this.#log.file;
  }

  recent(nowSeconds: number): { records: HostGap[]; damagedLines: number } {
    const fits = ({ hosts, atSeconds }: z.infer<typeof recordSchema>): boolean =>
      hosts === this.#hosts && nowSeconds - atSeconds <= KEPT_SECONDS;
    return this.#log.find(this.#hosts, fits, MOST_USED);
  }

  add({ estimate, standardError, atSeconds }: HostGap): void {
    this.#log.add({ version: FORMAT, hosts: this.#hosts, estimate, standardError, atSeconds });
  }
}
