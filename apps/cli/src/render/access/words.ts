import { formatUsd, parseUsd } from "@throttle/pricing/money";

/** From the exact decimal of a document. */
export function usdText(decimal: string): string {
  const parsed = parseUsd(decimal);
  return parsed.kind === "amount" ? formatUsd(parsed.amount) : `$${decimal}`;
}

export function dailyText(decimal: string | null): string {
  return decimal === null ? "none" : `${usdText(decimal)}/day`;
}

export function holderText({ person, machine }: { person: string | null; machine: string | null }): string {
  return person === null ? `machine ${machine}` : `${person}${machine === null ? "" : ` at ${machine}`}`;
}

export function withNext(page: string, next: string | null): string {
  return next === null ? page : `${page}\n\nThere are more. For the next page, add --after ${next}`;
}
