import type { Contest, Estimate } from "@throttle/experiments";
import { utcMinute } from "@throttle/ledger";
import { formatUsd, nanos } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { breakevenLabels, PRICE_ONLY, providerOf, type ShownBreakeven, volumeIsFloor } from "./breakeven-document.ts";
import { clipped, count, dollars, figure, plural } from "./figures.ts";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const volume = (value: number): string => compact.format(value);
const percent = (share: number): string => `${figure(share * 100)}%`;

function withInterval({ mean, low, high }: Estimate, show: (value: number) => string): string {
  if (low === null || low === high) return show(mean);
  return `${show(mean)} (${show(low)} ${high === null ? "or more" : `to ${show(high)}`})`;
}

export function renderBreakeven(shown: ShownBreakeven): string {
  return [
    headline(shown),
    contestTable(shown),
    monthSection(shown),
    basisTable(shown),
    [...shown.caveats.map(({ message }) => message), PRICE_ONLY].map((line) => `- ${line}`).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Of the cheapest API, which is the hardest to beat. */
function headline(shown: ShownBreakeven): string {
  const [contest, another] = shown.contests;
  if (contest === undefined) return "";
  const weak = shown.caveats.some(({ code }) => code === "weak-extrapolation") ? ", a weak extrapolation" : "";
  const label = `[${breakevenLabels(shown).breakeven}${weak}]`;
  const rival = `${contest.price.model}${another ? ", the cheapest of these APIs" : ""}`;
  const { breakeven, selfHosting, month } = contest;
  const prices = `${dollars(shown.usdPerMillion.mean / shown.question.maxUtilisation)} per million tokens at its busiest, against ${dollars(contest.usdPerMillion)}`;
  const point =
    selfHosting === "can-win" && breakeven
      ? `Self-hosting beats ${rival}${another ? "," : ""} above ${volume(breakeven.tokensPerMonth)} tokens a month, with one server ${percent(breakeven.utilisation.mean)} busy`
      : `Self-hosting ${selfHosting === "too-close" ? "is too close to call against" : "never beats"} ${rival}: ${prices}`;
  const atVolume = month && shown.month && `\nAt ${monthlyVolume(shown)} tokens a month: ${outcome(month)}.`;
  return `${point} ${label}${atVolume ?? ""}`;
}

function monthlyVolume(shown: ShownBreakeven): string {
  return `${volume(shown.month?.tokens ?? 0)}${volumeIsFloor(shown) ? "+" : ""}`;
}

function outcome({ cheaper, saving }: NonNullable<Contest["month"]>): string {
  if (cheaper === "too-close") return "it depends on how many servers it takes";
  if (saving === 0n) return "they cost the same";
  return cheaper === "api" ? `the API saves ${formatUsd(nanos(-saving))}` : `self-hosting saves ${formatUsd(saving)}`;
}

function nameOf(contest: Contest): string {
  return `${clipped(contest.price.model)} (${providerOf(contest) ?? "your price"})`;
}

function contestTable({ contests }: ShownBreakeven): string {
  const rows = contests.map((contest) => {
    const { breakeven, selfHosting, alwaysAboveTokens: always = 0 } = contest;
    const start = [nameOf(contest), dollars(contest.usdPerMillion)];
    const busy = breakeven ? withInterval(breakeven.utilisation, percent) : "-";
    if (!breakeven || selfHosting === "never-wins") return [...start, "never", "-", busy];
    const tokens = `${selfHosting === "too-close" ? "perhaps " : ""}${volume(breakeven.tokensPerMonth)} tokens`;
    const steady = always > breakeven.tokensPerMonth ? ` (always above ${volume(always)})` : "";
    return [...start, tokens + steady, volume(breakeven.requestsPerMonth), busy];
  });
  return table(["API", ">$/M", "SELF-HOSTING WINS ABOVE", ">REQUESTS", "UTILISATION NEEDED"], rows, "  ");
}

function monthSection(shown: ShownBreakeven): string {
  const { month, contests } = shown;
  if (month === undefined) return "";
  const floor = volumeIsFloor(shown) ? "+" : "";
  const servers = `${withInterval(month.servers, count)} server${month.servers.mean === 1 ? "" : "s"}`;
  const rows = [
    [
      `${servers}, ${percent(month.utilisation)} busy`,
      formatUsd(month.bill) + floor,
      `${dollars(month.usdPerMillion)} per million, with idle time`,
    ],
    ...contests.flatMap((contest) =>
      contest.month ? [[nameOf(contest), formatUsd(contest.month.bill) + floor, outcome(contest.month)]] : [],
    ),
  ];
  const pace = shown.volumeTyped ? "" : ", at the ledger's pace";
  const title = `A month of ${monthlyVolume(shown)} tokens in ${volume(month.requests)}${floor} requests${pace} [${breakevenLabels(shown).month}]`;
  return `${title}\n${table(["", ">BILL", ""], rows, "  ")}`;
}

function basisTable(shown: ShownBreakeven): string {
  const { question, request, usdPerMillion, monthlyBill, capacityTokens } = shown;
  const { server, mix, hourlyRate, monthlyHours, maxUtilisation, tier } = question;
  const labels = breakevenLabels(shown);
  const { model = "Your server", measured } = server;
  const cached = request.cachedTokens > 0 ? ` (${count(request.cachedTokens)} cached)` : "";
  const limit = maxUtilisation < 1 ? `, ${percent(maxUtilisation)} busy` : "";
  const rows = [
    [
      "Bill",
      `${formatUsd(monthlyBill)} a month, busy or idle: ${figure(monthlyHours)} hours at ${formatUsd(hourlyRate)}`,
      "ASSUMED",
    ],
    ["While busy", `${withInterval(usdPerMillion, dollars)} per million tokens`, labels.usdPerMillion],
    ["Capacity", `${withInterval(capacityTokens, volume)} tokens a month${limit}`, labels.capacity],
    ["A request", `${count(request.inputTokens)} tokens in${cached}, ${count(request.outputTokens)} out`, labels.mix],
  ];
  const origin =
    mix.source === "ledger"
      ? `The request is the mean of ${plural(shown.calls, "call")} from ${utcMinute(mix.fromMs)} to ${utcMinute(mix.toMs)}.`
      : mix.source !== "typed" &&
        `The request is ${mix.source === "check" ? "the check's" : "a guess"}. For yours, pass --input-tokens and --output-tokens, or --from-ledger.`;
  return [
    measured
      ? `${clipped(model)}, from check ${measured.checkId} at concurrency ${measured.load.concurrency}`
      : clipped(model),
    table([], rows, "  "),
    `Tokens are input and output together.${server.margin ? " Ranges are 95% intervals." : ""}${tier ? ` The APIs are at tier ${tier}.` : ""}`,
    origin,
  ]
    .filter(Boolean)
    .join("\n");
}
