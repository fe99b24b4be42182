/** Billionths of a US dollar. */
export type Nanos = bigint & { readonly brand: "Nanos" };

export function nanos(value: bigint): Nanos {
  return value as Nanos;
}

export const ZERO: Nanos = nanos(0n);

const PER_DOLLAR = 1_000_000_000n;
/** The ledger counts in signed 64-bit integers, which end at about nine times this. */
const LARGEST = 1_000_000_000n * PER_DOLLAR;
const AMOUNT = /^(?:US\$|USD|\$)?\s*(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?\s*(?:USD|\$)?$/i;

export type ParsedUsd = { kind: "amount"; amount: Nanos } | { kind: "invalid"; problem: string };

/**
 * Reads dollars as people type them, exactly.
 *
 * @example parseUsd("$4,000.50") // { kind: "amount", amount: 4_000_500_000_000n }
 */
export function parseUsd(text: string): ParsedUsd {
  const [, whole, decimals = ""] = AMOUNT.exec(text.trim()) ?? [];
  const invalid = (problem: string): ParsedUsd => ({ kind: "invalid", problem: `"${text}" ${problem}` });
  if (whole === undefined) {
    if (/^\s*\$?-/.test(text)) return invalid("is negative. Give zero or more dollars");
    if (/\d,\d/.test(text)) return invalid("has a comma that does not group thousands. Write decimals as in 1.50");
    return invalid("is not an amount of US dollars. Write it as in 5, $1.50 or $4,000");
  }
  const fraction = decimals.replace(/0+$/, "");
  if (fraction.length > 9) return invalid("is finer than a billionth of a dollar. Give at most 9 decimals");
  const amount = BigInt(whole.replaceAll(",", "")) * PER_DOLLAR + BigInt(fraction.padEnd(9, "0"));
  if (amount > LARGEST) return invalid("is too large. Give at most $1,000,000,000");
  return { kind: "amount", amount: nanos(amount) };
}

/** The same for a charge, which may be a float. Digits beyond a billionth are rounded up. */
export function parseCharge(charged: string | number): ParsedUsd {
  // A float such as 0.1 + 0.2 has noise in its last digits, which must not be rounded up as if it were money.
  const written = typeof charged === "number" ? charged.toFixed(12) : charged;
  const [, kept = written, finer = ""] = /^(.*\.\d{9})(\d+)$/.exec(written) ?? [];
  const parsed = parseUsd(kept);
  return parsed.kind === "amount" && Number(finer) > 0 ? { kind: "amount", amount: nanos(parsed.amount + 1n) } : parsed;
}

/** Exact dollars with at least two decimals, as JSON carries money: `"0.00045"`. */
export function toDecimal(amount: Nanos): string {
  if (amount < 0n) return `-${toDecimal(nanos(-amount))}`;
  const fraction = String(amount % PER_DOLLAR).padStart(9, "0");
  return `${amount / PER_DOLLAR}.${fraction.replace(/0{1,7}$/, "")}`;
}

/** Dollars for reading: four significant digits, never fewer than cents, so a small amount never reads as zero. */
export function formatUsd(amount: Nanos): string {
  if (amount < 0n) return `-${formatUsd(nanos(-amount))}`;
  const step = 10n ** BigInt(Math.min(7, Math.max(0, String(amount).length - 4)));
  const rounded = toDecimal(nanos(((amount + step / 2n) / step) * step));
  return `$${rounded.replace(/\B(?=(\d{3})+\.)/g, ",")}`;
}

/** Turns a sum of tokens × nanodollars per million into money. It rounds up, so a tiny paid call is never free. */
export function perMillion(exact: bigint): Nanos {
  return nanos((exact + 999_999n) / 1_000_000n);
}
