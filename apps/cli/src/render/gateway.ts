import { addsCredential, describePool, type Pool } from "@throttle/broker";
import type { Balance, Posture } from "@throttle/ledger";
import { formatUsd } from "@throttle/pricing";
import { shellWord } from "@throttle/protocols";
import { table } from "../terminal/table.ts";
import { headline, spentText } from "./balance.ts";
import { count, plural } from "./figures.ts";

const MODELS_NAMED = 5;

export interface ProxyStart {
  baseUrl: string;
  needsKey: boolean;
  pools: readonly Pool[];
  balance: Balance | undefined;
  posture: Posture;
  /** Those that have a price. */
  models: readonly string[];
}

export function renderProxy({ baseUrl, needsKey, pools, balance, posture, models }: ProxyStart): string {
  const limited = balance && balance.budget.origin !== "none";
  const more = models.length > MODELS_NAMED ? ` and ${count(models.length - MODELS_NAMED)} more` : "";
  const unpriced = `none, so ${limited && posture !== "monitor" ? "every call is refused" : "every cost is unknown"} until "throttle prices set"`;
  const listed = pools.some(({ accounts }) => accounts.some(({ seller }) => seller));
  const own = models.slice(0, MODELS_NAMED).join(", ") + more;
  const rows = [
    [
      "Budget",
      limited
        ? `${balance.budget.id}: ${headline(balance)}`
        : needsKey
          ? "none but those of each key, person and team"
          : "none: calls are recorded and never refused",
    ],
    ...(needsKey ? [["Callers", "need a Throttle key"]] : []),
    ...(posture === "enforce"
      ? []
      : [
          [
            "Posture",
            posture === "wait" ? "wait: calls wait for the pacing curve" : "monitor: no budget refuses a call",
          ],
        ]),
    ["Prices", listed ? `the providers' list prices${own && `, and your own for ${own}`}` : own || unpriced],
    ...pools.map((pool) => {
      const keyed = pool.accounts.some(addsCredential);
      return [`Pool ${pool.name}`, describePool(pool) + (keyed ? " (adds its own key)" : "")];
    }),
  ];
  const others = pools.some(({ apis }) => apis.some((api) => api !== "openai"));
  const root = others ? `\n(${baseUrl.replace(/\/v1$/, "")} for Anthropic's, Google's and AWS's clients)` : "";
  // An address that stands for every interface is not one that a client can call.
  const where = `${baseUrl}${root}`.replace(/(?<=\/\/)(0\.0\.0\.0|\[::\])(?=:)/g, "THIS-HOST");
  return `Throttle is listening. Point your client's base URL at ${where}\n\n${table([], rows, "  ")}`;
}

export function renderRun(balance: Balance, name: string = balance.budget.id): string {
  const { amount, calls, unknownCalls, refusedCalls, heldUnknown, budget } = balance;
  const details = [
    unknownCalls > 0 &&
      `${count(unknownCalls)} of unknown cost${heldUnknown > 0n ? ` (${formatUsd(heldUnknown)} held)` : ""}`,
    refusedCalls > 0 && `${count(refusedCalls)} refused`,
  ].filter(Boolean);
  const limit = amount === undefined ? "" : ` of ${formatUsd(amount)}`;
  const summary = `throttle: this run cost ${spentText(balance)}${limit}: ${[plural(calls, "call"), ...details].join(", ")}.`;
  return calls + refusedCalls === 0
    ? summary
    : `${summary}\nthrottle: throttle receipt ${shellWord(name)}, or for each call, throttle requests --id ${budget.id}`;
}
