import { rmdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  exitCodeOf,
  type GoldenReport,
  type GoldenSession,
  type GoldenSpec,
  judgeGolden,
  makeEvidenceFolder,
  manifestOf,
  previewGolden,
  ResultStore,
  refusalOf,
  runGolden,
} from "@throttle/experiments";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { switchedOn } from "../context/values.ts";
import { chooseSwitcher } from "../measuring/choose-switcher.ts";
import { keepEvidence } from "../measuring/keep-evidence.ts";
import { readSides } from "../measuring/read-sides.ts";
import { readKey } from "../measuring/read-target.ts";
import { showPlan } from "../measuring/show-plan.ts";
import { CANCELLED, failNotRun, watching } from "../measuring/watch.ts";
import { renderGolden } from "../render/golden.ts";
import { renderPosition, renderPrior, renderSwitch } from "../render/golden-session.ts";

export async function golden(context: Context): Promise<number> {
  const { terminal } = context;
  const { dryRun, noResultStore } = context.flags(z.object({ dryRun: switchedOn, noResultStore: switchedOn }));
  const { spec, configs } = await readSides(context);
  const startSwitcher = chooseSwitcher(context, configs);
  const preview = previewGolden(spec);
  const setups = { baseline: manifestOf(spec.baseline), candidate: manifestOf(spec.candidate) };
  const store = noResultStore ? undefined : new ResultStore(context.paths.results);
  const warn = ({ message }: Error): undefined => void terminal.note(`warning: ${message}`);
  const prior = await store?.find(setups).catch(warn);
  if (prior) terminal.note(renderPrior(prior));
  if (dryRun) return showPlan(context, "golden", spec.baseline, preview, configs);
  const refusal = refusalOf(preview);
  if (refusal) return failNotRun(context, refusal);

  const target = { ...spec.baseline.target, apiKey: readKey(context, true) };
  const keyed: GoldenSpec = { baseline: { ...spec.baseline, target }, candidate: { ...spec.candidate, target } };
  const folder = await makeEvidenceFolder(
    context.path("outputDir") ?? resolve("throttle-golden"),
    context.isGiven("outputDir") ? "--output-dir" : undefined,
  );

  const { ended, reports, result } = await watching(context, async (watcher): Promise<Judged> => {
    for (const warning of preview.warnings) watcher.onWarning(warning);
    if (preview.reasons.length > 0)
      watcher.onWarning("the result cannot be decision-grade. --dry-run lists what is missing.");
    const save = (name: string, document: object): Promise<string> =>
      keepEvidence(join(folder, `${name}.json`), document, watcher);
    const switcher = await startSwitcher(target, watcher);
    try {
      const session = await runGolden(keyed, switcher, {
        ...watcher,
        onSwitch: (position) => watcher.say(renderSwitch(position, configs)),
        async onReport(report, position) {
          await save(position, report);
          watcher.say(renderPosition(report, position));
        },
      });
      if (session.reports.length === 0) return session;
      const result = judgeGolden(session.reports);
      await save("golden", result);
      return { ...session, result };
    } finally {
      await switcher.close();
    }
  });
  if (result === undefined) {
    await rmdir(folder).catch(() => {});
    return failNotRun(context, ended ?? { kind: "cancelled" });
  }
  terminal.print(result, () =>
    ended
      ? `No verdict: the session ended after ${reports.filter(({ status }) => status === "complete").length} of 6 positions.`
      : renderGolden(result),
  );
  terminal.note(`${ended ? "Partial evidence" : "Evidence"}: ${folder}`);
  if (ended) return ended.kind === "cancelled" ? CANCELLED : terminal.fail(ended.problem, 1);
  const stored = result.decisionSummary !== null && (await store?.add(result, setups).catch(warn));
  if (stored) terminal.note(`Kept in the result store: ${stored}`);
  return exitCodeOf(result);
}

type Judged = GoldenSession & { result?: GoldenReport };
