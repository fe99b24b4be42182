import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Admission } from "@throttle/ledger";
import { agree } from "./compare.ts";
import { drawEnded, drawEnding, drawRequest } from "./draw-calls.ts";
import { type Fault, lands } from "./faulty-store.ts";
import { type Call, end } from "./model/call.ts";
import type { Ending } from "./model/model.ts";
import type { Verdict } from "./model/verdict.ts";
import { endingOf, holdRequestOf } from "./translate.ts";
import type { Process, World } from "./world.ts";

/** How many endings, and how many holds, a commit may have. */
const BATCH_SIZES = [2, 32, 64, 64];
const REMOVAL_TIMEOUT_MS = 10_000;

/** One process commits some endings and at least one hold. After a crash the process is no longer usable. */
export async function commit(world: World, process: Process, fault: Fault | undefined): Promise<void> {
  const { random, model, counts, nowMs } = world;
  const { number, ledger, store } = process;
  const size = random.pick(BATCH_SIZES);
  store.fault = fault;
  if (fault) world.note(`  with a ${fault}`);

  if (lands(fault)) for (const { call, line } of process.unwritten) end(call, line);
  const endings: Ending[] = [];
  for (const call of drawEnded(random, model, number, size)) {
    const { line, kind } = drawEnding(random, call);
    world.operation(`${kind} ending`, `of call ${model.calls.lastIndexOf(call)}`, line);
    ledger.endLater(call.id, endingOf(line));
    if (lands(fault)) end(call, line);
    endings.push({ call, line });
  }
  const predicted: { call: Call; verdict: Verdict }[] = [];
  const admissions: Promise<Admission>[] = [];
  for (let left = 1 + random.below(size); left > 0; left--) {
    const request = drawRequest(random, model, nowMs);
    world.operation("hold", lands(fault) ? `for call ${model.calls.length}` : "that is lost", request);
    admissions.push(ledger.hold(holdRequestOf(request)));
    if (!lands(fault)) continue;
    const prediction = model.hold(number, request, nowMs);
    const { refusal, waived } = prediction.call;
    if (refusal) counts.add("refusals", refusal);
    else if (request.flatRate) counts.add("admissions", "flat-rate");
    else counts.add("admissions", waived ? "waived by monitoring" : request.metered ? "metered" : "self-hosted");
    predicted.push(prediction);
  }

  const answered = Promise.allSettled(admissions);
  await (fault?.startsWith("crash") ? store.died : ledger.flush());
  if (fault === undefined) {
    for (const [index, { call, verdict }] of predicted.entries()) {
      const admission = (await admissions[index]) as Admission;
      const { id, kind } = admission;
      const answer = "balance" in admission ? { kind, by: admission.balance.budget.id } : { kind };
      agree(`answer to call ${model.calls.lastIndexOf(call)}`, answer, verdict);
      call.id = id;
    }
    return written(world, process);
  }
  // No caller learnt these calls' ids, but an operator can still find them.
  const records = await ledger.requests({ limit: predicted.length });
  for (const [index, { call }] of predicted.entries()) call.id = records.at(-1 - index)?.id ?? "";
  if (fault.startsWith("crash")) return;
  const fulfilled = (await answered).filter(({ status }) => status === "fulfilled");
  agree("holds answered by a failed commit", fulfilled.length, 0);
  for (const { call } of predicted) if (!call.refusal) endings.push({ call, line: { outcome: "not-run", amount: 0n } });
  kept(world, process, endings);
}

/** The process writes what its failed commits left. */
export async function retry(world: World, process: Process): Promise<void> {
  await process.ledger.flush();
  await caughtUp(world, process);
}

/** Tells the model that the process has no unwritten endings any more. */
export function caughtUp(world: World, process: Process): Promise<void> {
  for (const { call, line } of process.unwritten) end(call, line);
  return written(world, process);
}

function kept({ spooled, spoolFolder }: World, process: Process, endings: Ending[]): void {
  const known = [...spooled.values()].flatMap(({ files }) => files);
  const fresh = (existsSync(spoolFolder) ? readdirSync(spoolFolder) : []).filter((file) => !known.includes(file));
  const before = spooled.get(process.number) ?? { endings: [], files: [] };
  spooled.set(process.number, { endings: [...before.endings, ...endings], files: [...before.files, ...fresh] });
  process.unwritten.push(...endings);
}

/** The ledger removes its spool files in the background, and the next step must not race with that. */
async function written({ spooled, spoolFolder }: World, process: Process): Promise<void> {
  const files = spooled.get(process.number)?.files ?? [];
  const left = (): string[] => files.filter((file) => existsSync(join(spoolFolder, file)));
  for (let waitedMs = 0; left().length > 0 && waitedMs < REMOVAL_TIMEOUT_MS; waitedMs++) await sleep(1);
  agree("spool files after a commit", left(), []);
  spooled.delete(process.number);
  process.unwritten = [];
}
