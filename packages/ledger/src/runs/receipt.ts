import { type Nanos, nanos } from "@throttle/pricing";

/** What some calls came to. Each physical attempt is one call. */
export interface Tally {
  /** Every call that was admitted, retries included. */
  attempts: number;
  /** Of those, the ones that provably did not run. */
  notRun: number;
  refused: number;
  settled: Nanos;
  estimated: Nanos;
  /** In flight, or ended with their cost unknown. */
  unknownLines: number;
  inFlight: number;
  unknownHeld: Nanos;
  /** What calls on flat-rate plans would have cost. It is in no total. */
  listValue: Nanos;
  /** Flat-rate calls that are in flight, or lacked usage or a price. With any, `listValue` is a floor. */
  unvalued: number;
  inputTokens: number;
  outputTokens: number;
  /** Attempts that may have run and have no measured usage. With any, the token counts are floors. */
  unmeasured: number;
  /** Calls whose cost is in their hosted session's bill, and those of them whose session another run began. */
  billedWithSession: number;
  billedElsewhere: number;
}

export type Verdict = "accepted" | "rejected";

export interface Receipt extends Tally {
  run: string;
  verdict: Verdict | undefined;
  /** Undefined while any line is unknown. */
  total: Nanos | undefined;
  models: (Tally & { model: string })[];
}

export interface CohortReport extends Tally {
  name: string;
  fixedMs: number;
  receipts: Receipt[];
  accepted: number;
  rejected: number;
  total: Nanos | undefined;
  /** What all the runs cost, over the accepted ones. A floor while any line is unknown, and undefined with none accepted. */
  perAccepted: Nanos | undefined;
  /** What is held for unknown lines over that plus the known cost, and the unknown lines over all. From 0 to 1. */
  unknownShare: { ofCost: number; ofLines: number };
}

export function knownOf({ settled, estimated }: Tally): Nanos {
  return nanos(settled + estimated);
}

export function sumOf(tallies: readonly Tally[]): Tally & { total: Nanos | undefined } {
  const count = (read: (tally: Tally) => number): number => tallies.reduce((sum, tally) => sum + read(tally), 0);
  const money = (read: (tally: Tally) => Nanos): Nanos => nanos(tallies.reduce((sum, tally) => sum + read(tally), 0n));
  const sum = {
    attempts: count(({ attempts }) => attempts),
    notRun: count(({ notRun }) => notRun),
    refused: count(({ refused }) => refused),
    settled: money(({ settled }) => settled),
    estimated: money(({ estimated }) => estimated),
    unknownLines: count(({ unknownLines }) => unknownLines),
    inFlight: count(({ inFlight }) => inFlight),
    unknownHeld: money(({ unknownHeld }) => unknownHeld),
    listValue: money(({ listValue }) => listValue),
    unvalued: count(({ unvalued }) => unvalued),
    unmeasured: count(({ unmeasured }) => unmeasured),
    billedWithSession: count(({ billedWithSession }) => billedWithSession),
    billedElsewhere: count(({ billedElsewhere }) => billedElsewhere),
    inputTokens: count(({ inputTokens }) => inputTokens),
    outputTokens: count(({ outputTokens }) => outputTokens),
  };
  return { ...sum, total: sum.unknownLines === 0 ? knownOf(sum) : undefined };
}

export function reportOn(name: string, fixedMs: number, receipts: Receipt[]): CohortReport {
  const sum = sumOf(receipts);
  const known = knownOf(sum);
  const marked = (wanted: Verdict): number => receipts.filter(({ verdict }) => verdict === wanted).length;
  const accepted = marked("accepted");
  return {
    ...sum,
    name,
    fixedMs,
    receipts,
    accepted,
    rejected: marked("rejected"),
    perAccepted: accepted > 0 ? nanos((known + BigInt(accepted - 1)) / BigInt(accepted)) : undefined,
    unknownShare: {
      ofCost: Number(sum.unknownHeld) / Number(known + sum.unknownHeld) || 0,
      ofLines: sum.unknownLines / sum.attempts || 0,
    },
  };
}
