import { readText } from "@throttle/config";
import type { Ledger, RequestRecord, Resolution } from "@throttle/ledger";
import type * as z from "zod";
import type { Context } from "../context/context.ts";
import { reconcileFlags } from "../context/flag-schemas.ts";
import { UsageError } from "../context/usage-error.ts";
import { noSuchBudget } from "../governing/choose-budget.ts";
import { decimalUsd } from "../render/figures.ts";
import { reconciliationDocument, renderReconciliation, renderResolved, resolvedDocument } from "../render/reconcile.ts";

type Flags = z.output<typeof reconcileFlags>;

const UNKNOWN_SHOWN = 20;
const MAX_RESOLVED = 100_000;
const MAX_BILL_MEBIBYTES = 200;
const BILL_DIFFERS = 3;

export async function reconcile(context: Context): Promise<number> {
  const flags = context.flags(reconcileFlags);
  const { dryRun, resolve, id } = flags;
  const resolution = resolutionOf(flags);
  const bill = context.path("bill");
  if (bill && (resolution || id))
    throw new UsageError("--bill only compares the whole ledger. Leave out --resolve and --id.");
  if (flags.provider && !bill) throw new UsageError("--provider goes with --bill. Name the bill too.");
  const usageLogs = context.path("agentcore");
  const [vcpuHour, gbHour] = [flags.vcpuHour, flags.gbHour].map(decimalUsd);
  if (usageLogs) {
    if (bill || resolution || id)
      throw new UsageError("--agentcore takes every session in its file. Leave out --bill, --resolve and --id.");
    const { billAgentCore } = await import("./reconcile-agentcore.ts");
    return billAgentCore(context, usageLogs, { vcpuHour, gbHour, dryRun });
  }
  if (vcpuHour ?? gbHour) throw new UsageError("--vcpu-hour and --gb-hour go with --agentcore. Name the logs too.");
  const ledger = await context.ledger({ readOnly: dryRun || bill !== undefined, recover: false });
  if (bill) return matchBill(context, ledger, bill, flags.provider);
  if (id !== undefined && (await ledger.status(id)) === undefined) throw noSuchBudget(context, id);
  if (resolution) {
    ledger.prices.prefer(context.settings?.sections.prices ?? []);
    const results = await ledger.resolve(await recordsFor(ledger, resolve, id), resolution, { dryRun });
    context.terminal.print(resolvedDocument(results, dryRun), () => renderResolved(results, dryRun));
    return results.some(({ kind }) => kind === "skipped") ? 1 : 0;
  }
  const report = await ledger.reconcile({ dryRun });
  const unknown = await ledger.requests({ unresolved: true, budget: id, limit: UNKNOWN_SHOWN });
  return context.terminal.print(reconciliationDocument(report, unknown), () => renderReconciliation(report, unknown));
}

function resolutionOf({ resolve, cost, notRun, atHold, atPrice }: Flags): Resolution | undefined {
  const chosen = [
    cost !== undefined && { as: "cost", amount: cost },
    notRun && { as: "not-run" },
    atHold && { as: "hold" },
    atPrice && { as: "price" },
  ].filter(Boolean) as Resolution[];
  if (chosen.length === (resolve.length > 0 ? 1 : 0)) return chosen[0];
  throw new UsageError(
    "Give --resolve with a request's id or all, and one of --cost, --not-run, --at-hold and --at-price.",
  );
}

async function recordsFor(
  ledger: Ledger,
  ids: readonly string[],
  budget: string | undefined,
): Promise<RequestRecord[]> {
  if (ids.includes("all")) {
    const records = await ledger.requests({ unresolved: true, budget, limit: MAX_RESOLVED + 1 });
    if (records.length > MAX_RESOLVED)
      throw new UsageError("Over 100,000 calls are unknown. Take one budget at a time, with --id.");
    return records;
  }
  const records = await ledger.requests({ ids, budget, limit: ids.length });
  const missing = ids.find((id) => !records.some((record) => record.id === id));
  if (missing !== undefined)
    throw new UsageError(`There is no request "${missing}". "throttle reconcile" lists the unknown ones.`);
  return records;
}

async function matchBill(
  context: Context,
  ledger: Ledger,
  path: string,
  provider: string | undefined,
): Promise<number> {
  const [{ readBill, compareBill }, { billDocument, renderBill }, text] = await Promise.all([
    import("@throttle/ledger/bills"),
    import("../render/bill.ts"),
    readText(path, MAX_BILL_MEBIBYTES),
  ]);
  const reading = readBill(text);
  if (reading.kind === "invalid") throw new UsageError(`${path}: ${reading.problem}.`);
  const days = await ledger.spendByDay(reading.bill);
  const providers = [...new Set(days.flatMap((day) => day.provider ?? []))];
  if (provider && providers.length > 0 && !providers.includes(provider)) {
    throw new UsageError(
      `No call on the bill's days went to provider "${provider}". Name one of ${providers.join(", ")}.`,
    );
  }
  const wanted = provider ?? providers.find((name) => name === reading.bill.provider);
  const comparison = compareBill(
    reading.bill,
    days.filter((day) => wanted === undefined || day.provider === wanted),
  );
  context.terminal.print(billDocument(comparison), () => renderBill(comparison));
  return comparison.matches ? 0 : BILL_DIFFERS;
}
