import { definitionSchema } from "@throttle/ledger";
import { storeBudgets } from "../access/store-budgets.ts";
import type { Context } from "../context/context.ts";
import { defineFlags } from "../context/flag-schemas.ts";
import { UsageError } from "../context/usage-error.ts";
import { changeDocument, renderChange } from "../render/config.ts";

/** The flag behind each key of a definition that is not named the same. */
const FLAG_OF: Record<string, string> = { amount: "budget", every: "recur", cap: "rollover-cap" };

export async function define(context: Context): Promise<number> {
  const {
    budget: allowance,
    recur,
    timezone,
    anchor,
    end,
    rollover,
    rolloverCap,
    replace,
    now,
    ...rest
  } = context.flags(defineFlags);
  const { budgets: book } = await context.ledger();
  const parent = rest.parent === undefined ? undefined : await book.get(rest.parent);
  const inherited = parent?.terms.period;
  const [amount, per] = allowance.split(/\s*\/\s*/, 2);
  if (per && recur) throw new UsageError("--budget and --recur both give a period. Keep one of them.");
  const usual = end ? undefined : inherited ? `${inherited.every} ${inherited.recur}` : "monthly";
  const dated = per ?? recur ?? timezone ?? anchor ?? end;
  const written = {
    ...rest,
    amount,
    period: dated && { recur: per ?? recur ?? usual, timezone, anchor, end },
    rollover: (rollover ?? rolloverCap) && {
      mode: rollover ?? "credit",
      cap: rolloverCap,
    },
  };
  const { data: budget, error } = definitionSchema(inherited).safeParse(written);
  if (error) {
    const keys = error.issues[0]?.path.map(String) ?? [];
    const key = keys.includes("cap") ? "cap" : keys[0] === "period" ? keys[1] : (keys[0] ?? "id");
    const quoting = key === "amount" ? ", in single quotes" : "";
    throw new UsageError(`${key ? `--${FLAG_OF[key] ?? key}` : "The period"} ${error.issues[0]?.message}${quoting}.`);
  }

  const plan = await book.plan([budget], { now });
  const [planned] = plan.changes;
  if (planned?.kind === "changed" && !replace) {
    throw new UsageError(
      `Budget ${renderChange(planned, false, "given")}\nIt is already defined, and nothing was stored. To change it, add --replace.`,
    );
  }
  const [change] = (await storeBudgets(context, [budget], { now, expect: plan.token })).changes;
  if (budget.terms.amount === 0n)
    context.terminal.note("warning: the budget is $0. If you typed more, put it in single quotes.");
  return context.terminal.print(change && changeDocument(change), () =>
    change ? renderChange(change, true, "now") : "",
  );
}

export async function rename(context: Context): Promise<number> {
  const [id = "", ...words] = context.args;
  const name = words.join(" ");
  await (await context.ledger()).budgets.rename(id, name);
  return context.terminal.print(
    { id, name },
    () => `${id} is now shown as "${name}". Its id, terms and spending are the same.`,
  );
}
