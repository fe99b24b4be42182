import { type Price, type PriceChange, type PriceList, termsToWritten } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count, plural } from "./figures.ts";
import { priceDocument } from "./prices.ts";

export interface Sync {
  list: PriceList;
  changes: readonly PriceChange[];
  dryRun: boolean;
}

const MOST_ROWS = 40;
const MOST_DIFFERENCES = 6;
const MOST_NAMES = 3;

export function syncDocument({ list, changes, dryRun }: Sync): object {
  const written = changes.map(({ listing: { provider, entry, region, names }, before, after }) => ({
    ...{ provider, entry, region, names },
    before: before && priceDocument(before),
    after: after && priceDocument(after),
  }));
  return {
    origin: list.origin,
    dryRun,
    added: written.filter(({ before }) => !before),
    changed: written.filter(({ before }) => before),
    unchanged: list.listings.length - changes.length,
    skipped: list.skipped,
  };
}

export function renderSync({ list, changes, dryRun }: Sync): string {
  const changed = changes.filter(({ before }) => before);
  const added = changes.filter(({ before }) => !before);
  const counts = `${count(added.length)} added, ${count(changed.length)} changed, ${count(list.listings.length - changes.length)} unchanged`;
  return [
    `${list.origin}: ${counts}.${dryRun ? " This was a dry run, so nothing was written." : ""}`,
    section("Changed", changed),
    section("Added", added),
    list.skipped.length > 0 && `Skipped:\n${skippedLines(list.skipped)}`,
    changes.length > 0 && "Rates are dollars per million tokens, and fees per thousand. Past costs stay as they are.",
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(title: string, changes: readonly PriceChange[]): string {
  if (changes.length === 0) return "";
  const rows = changes
    .slice(0, MOST_ROWS)
    .map((change) => [
      [change.listing.provider, change.listing.region].join(" ").trim(),
      change.listing.names[0] ?? "",
      describe(change),
    ]);
  const more =
    changes.length > MOST_ROWS ? `\n  and ${count(changes.length - MOST_ROWS)} more, which --json lists` : "";
  return `${title}:\n${table([], rows, "  ")}${more}`;
}

function describe({ before, after, listing }: PriceChange): string {
  if (after === undefined) return `from ${listing.periods[0]?.from}`;
  const [was, now] = [figuresOf(before), figuresOf(after)];
  if (before === undefined) return `input ${now.get("input")}, output ${now.get("output")}`;
  const differences = [...new Set([...now.keys(), ...was.keys()])]
    .filter((name) => was.get(name) !== now.get(name))
    .map((name) => `${name} ${was.get(name) ?? "none"} -> ${now.get(name) ?? "none"}`);
  return firstOf(differences, MOST_DIFFERENCES) || "the same now; its dates or its rates at other times differ";
}

/** Each figure by its place in throttle.yaml, such as `tiers.flex.input`. */
function figuresOf(price: Price | undefined): Map<string, string> {
  const flat = (value: unknown, path: string[]): [string, string][] => {
    if (value === undefined) return [];
    if (typeof value !== "object" || value === null || Array.isArray(value)) return [[path.join("."), String(value)]];
    return Object.entries(value).flatMap(([key, each]) => flat(each, [...path, key]));
  };
  return new Map(flat(price && termsToWritten(price), []));
}

function skippedLines(skipped: PriceList["skipped"]): string {
  return [...new Set(skipped.map(({ why }) => why))]
    .map((why) => {
      const entries = skipped.filter((each) => each.why === why).map(({ entry }) => entry);
      return `  ${plural(entries.length, "item")}, as ${why}: ${firstOf(entries, MOST_NAMES)}`;
    })
    .join("\n");
}

function firstOf(texts: readonly string[], most: number): string {
  return `${texts.slice(0, most).join(", ")}${texts.length > most ? ` and ${count(texts.length - most)} more` : ""}`;
}
