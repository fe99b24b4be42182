import { createHash } from "node:crypto";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { EvidenceError, saveEvidence } from "../evidence/evidence-file.ts";
import type { Manifest } from "../evidence/manifest.ts";
import type { Variant } from "../switching/switcher.ts";
import { GOLDEN_FORMAT, type GoldenReport, goldenReportSchema } from "./golden-report.ts";

export interface PriorResult {
  path: string;
  golden: GoldenReport;
  /** False when only the two servers were the same. */
  sameWorkload: boolean;
}

type Setups = Record<Variant, Manifest>;

/** Decision-grade golden results, a file each, so that nobody pays for the same answer twice without knowing. */
export class ResultStore {
  constructor(private readonly folder: string) {}

  async add(golden: GoldenReport, setups: Setups): Promise<string> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 }).catch((error) => this.#fail(error));
    const day = golden.positions.at(-1)?.endedAt?.replace(/\D/g, "") ?? "";
    const name = `${serversOf(setups)}-${workOf(setups)}-${day}.json`;
    return saveEvidence(join(this.folder, name), `${JSON.stringify(golden, null, 2)}\n`);
  }

  /** The newest result for these two servers, on this workload if there is one. */
  async find(setups: Setups): Promise<PriorResult | undefined> {
    const names = await readdir(this.folder).catch((error) => (error.code === "ENOENT" ? [] : this.#fail(error)));
    const timeIn = (name: string): number => Number.parseInt(name.split("-")[2] ?? "", 10);
    const newestFirst = names
      .filter((name) => name.startsWith(serversOf(setups)))
      .sort((a, b) => timeIn(b) - timeIn(a));
    const same = newestFirst.find((name) => name.includes(workOf(setups)));
    const name = same ?? newestFirst[0];
    if (name === undefined) return undefined;
    const path = join(this.folder, name);
    const stored = await readFile(path, "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
    if (z.object({ version: z.number().gt(GOLDEN_FORMAT) }).safeParse(stored).success)
      throw new EvidenceError(`${path} is from a newer Throttle. Upgrade Throttle to read it.`);
    const { data: golden } = goldenReportSchema.safeParse(stored);
    if (golden === undefined) throw new EvidenceError(`${path} is damaged. Move it out of the result store.`);
    return { path, golden, sameWorkload: same !== undefined };
  }

  #fail({ code }: NodeJS.ErrnoException): never {
    throw new EvidenceError(
      `Cannot use the result store, ${this.folder} (${code}). Check it, or pass --no-result-store.`,
    );
  }
}

/** The revision pins the model, whatever name a server gives it. Of the prices, only their ratio decides. */
function serversOf(setups: Setups): string {
  const hourlyUsd = ({ cost }: Manifest): number => (cost.model === "dedicated-hourly" ? Number(cost.hourlyUsd) : 1);
  return digestOf(setups, ({ provenance: { variant, sequencePosition, restartUnseen, ...declared }, cost }) => [
    Object.entries(declared).sort(([a], [b]) => (a < b ? -1 : 1)),
    cost.model === "dedicated-hourly" ? cost.gpus : 1,
    (hourlyUsd(setups.candidate) / hourlyUsd(setups.baseline)).toPrecision(6),
  ]);
}

function workOf(setups: Setups): string {
  return digestOf(setups, ({ workload, request, traffic, slo }) => [
    [workload.sha256, workload.promptCache, request.maxTokens, request.ignoreEos],
    [traffic.loads.map(({ value }) => value), slo.e2eP95Ms, slo.ttftP95Ms],
  ]);
}

function digestOf({ baseline, candidate }: Setups, facts: (manifest: Manifest) => unknown): string {
  return createHash("sha256")
    .update(JSON.stringify([facts(baseline), facts(candidate)]))
    .digest("hex")
    .slice(0, 16);
}
