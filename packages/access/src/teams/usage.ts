import type { CallerUsage } from "@throttle/ledger";
import { nanos, toDecimal } from "@throttle/pricing";
import * as z from "zod";
import { type Actor, requireRole } from "../actor.ts";
import { time, timeOf, usd } from "../fields.ts";
import type { AccessServices } from "../services.ts";
import { confinedTo } from "./read-teams.ts";
import { foundTeam, readTeam, type TeamRow } from "./team-rows.ts";

const DAY_MS = 86_400_000;

const figures = z.object({
  calls: z.int(),
  refusedCalls: z.int(),
  spentUsd: usd.describe("Settled plus estimated. With any unknown call it is a floor"),
  settledUsd: usd,
  estimatedUsd: usd,
  heldUsd: usd.describe("For calls in flight, and those whose cost is unknown"),
  unknownCount: z.int(),
});

export const usageDocument = z.object({
  team: z.string(),
  person: z.string().nullable().describe("The one person that this is confined to"),
  since: time,
  total: figures,
  callers: z.array(z.object({ person: z.string().nullable(), machine: z.string().nullable(), ...figures.shape })),
});

/** Over the last `days` UTC days, today included. A member sees only their own. */
export async function readUsage(
  { store, ledger, now }: AccessServices,
  actor: Actor,
  { team, days, ...filter }: { team: string; person?: string; days: number },
): Promise<z.output<typeof usageDocument>> {
  const own = confinedTo(actor, team, "Seeing usage");
  const person = filter.person ?? own;
  if (person !== own) requireRole(actor, team, "admin", "Seeing another person's usage");
  foundTeam(await store.query<TeamRow>(readTeam(team)), team);
  const toMs = (Math.floor(now() / DAY_MS) + 1) * DAY_MS;
  const fromMs = toMs - days * DAY_MS;
  const used = await ledger.usageByCaller({ team, person, fromMs, toMs });
  return {
    team,
    person: person ?? null,
    since: timeOf(fromMs),
    total: figuresOf(used),
    callers: used.map((one) => ({ person: one.person ?? null, machine: one.machine ?? null, ...figuresOf([one]) })),
  };
}

function figuresOf(used: readonly CallerUsage[]): z.output<typeof figures> {
  const count = (field: "calls" | "refusedCalls" | "unknownCalls"): number =>
    used.reduce((sum, one) => sum + one[field], 0);
  const money = (of: (one: CallerUsage) => bigint): string =>
    toDecimal(nanos(used.reduce((sum, one) => sum + of(one), 0n)));
  return {
    calls: count("calls"),
    refusedCalls: count("refusedCalls"),
    spentUsd: money(({ settled, estimated }) => settled + estimated),
    settledUsd: money(({ settled }) => settled),
    estimatedUsd: money(({ estimated }) => estimated),
    heldUsd: money(({ held, unknownHeld }) => held + unknownHeld),
    unknownCount: count("unknownCalls"),
  };
}
