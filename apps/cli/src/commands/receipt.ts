import type { Context } from "../context/context.ts";
import { receiptFlags } from "../context/flag-schemas.ts";
import { UsageError } from "../context/usage-error.ts";
import { cohortDocument, receiptDocument, renderCohort, renderReceipt } from "../render/receipt.ts";

export async function receipt(context: Context): Promise<number> {
  const { accept, reject, cohort, fix } = context.flags(receiptFlags);
  const { args, terminal } = context;
  const [run] = args;
  if (accept && reject) throw new UsageError("A run is either accepted or rejected. Keep one of the flags.");
  if (cohort === undefined ? fix || args.length !== 1 : accept || reject || fix !== args.length > 0) {
    throw new UsageError(
      "Give one run, with --accept or --reject to mark it. Or give --cohort NAME, with --fix RUN... to make one.",
    );
  }
  const { runs } = await context.ledger();
  if (cohort !== undefined) {
    if (args.some((name) => name.includes(","))) throw new UsageError("Separate the runs with spaces, not commas.");
    if (fix) await runs.fixCohort(cohort, args);
    const report = await runs.cohort(cohort);
    if (report === undefined)
      throw new UsageError(`There is no cohort "${cohort}". Fix it before its runs begin, with --fix RUN...`);
    return terminal.print(cohortDocument(report), () => renderCohort(report));
  }
  const found = await (accept || reject
    ? runs.mark(run ?? "", accept ? "accepted" : "rejected")
    : runs.receipt(run ?? ""));
  if (found === undefined) {
    throw new UsageError(
      `There is no run "${run}". Give the id that "throttle run" printed, its --run name, or an x-throttle-run value.`,
    );
  }
  return terminal.print(receiptDocument(found), () => renderReceipt(found));
}
