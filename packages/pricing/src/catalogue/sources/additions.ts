// What providers publish and genai-prices lacks. Each is added on import, and only where the data has no figure.
import { nanos, toDecimal } from "../../money.ts";
import { RATE_NAMES } from "../../price.ts";
import { usdSchema, type WrittenTariff, type WrittenTerms } from "../../terms-schema.ts";
import type { Period } from "../listing.ts";
import { withoutProfile } from "../model-ids.ts";

type Addition = (terms: WrittenTerms) => WrittenTerms;
/** A numerator and a denominator. */
type Ratio = readonly [bigint, bigint];

const tiers =
  (added: WrittenTerms["tiers"]): Addition =>
  (terms) => ({ ...terms, tiers: { ...added, ...terms.tiers } });

const regions =
  (added: WrittenTerms["regions"]): Addition =>
  (terms) => ({ ...terms, regions: { ...added, ...terms.regions } });

const HALF: Ratio = [1n, 2n];
const PRIORITY: Ratio = [9n, 5n];

/** Flex halves Gemini's rates and priority adds 80%, but cache reads go their own way. */
function geminiTiers(flexCache: Ratio, priorityCache: Ratio = PRIORITY): Addition {
  return (terms) =>
    tiers({ flex: times(terms, HALF, flexCache), priority: times(terms, PRIORITY, priorityCache) })(terms);
}

/** Provider, entries, addition. An earlier row's figure stands. */
const ADDITIONS: [string, RegExp, Addition][] = [
  ["anthropic", /^claude-((opus|sonnet)-4-[6-9]|[a-z]+-[5-9])(-|$)/, regions({ us: "1.1" })],
  ["anthropic", /^claude-(opus-5(-5)?|(fable|mythos)-5-2)$/, tiers({ fast: "2" })],
  ["openai", /^gpt-(5\.[4-9]|6|realtime-2\.1)(?!.*image)/, regions({ us: "1.1", eu: "1.1" })],
  ["google", /^gemini-([12]\.|(flash|pro)-1\.5|live-2\.5)/, groundedPrompts],
  // The first preview of 2.5 Flash had an audio rate, which the data leaves out.
  ["google", /^gemini-(?!2\.5-flash-preview|.*(embedding|tts|image))/, audioAsText],
  ["google", /^gemini-(2\.5-(pro|flash|flash-lite)|3-flash-preview|3\.1-pro-preview)$/, geminiTiers([1n, 1n])],
  ["google", /^gemini-3\.5-flash$/, geminiTiers([8n, 15n])],
  ["google", /^gemini-3\.5-flash-lite$/, geminiTiers([2n, 3n], [5n, 3n])],
  ["google", /^gemini-(3\.1-flash-lite|3\.[6-8]-flash|4-[a-z]+)$/, geminiTiers(HALF)],
  ...[
    /^amazon\.nova-(2-lite|2-pro|pro|premier)/,
    /^mistral\.(devstral|magistral|ministral|mistral-large-3|voxtral)/,
    /^(deepseek\.v3|google\.gemma-3|minimax\.|moonshot|nvidia\.|openai\.gpt-oss|qwen\.|xai\.grok-4\.[67]|zai\.)/,
  ].map((entries): [string, RegExp, Addition] => ["bedrock", entries, tiers({ flex: "0.5", priority: "1.75" })]),
  ["groq", /^/, tiers({ flex: "1" })],
];

export function withAdditions(provider: string, entry: string, periods: readonly Period[]): Period[] {
  const additions = ADDITIONS.filter(([id, entries]) => id === provider && entries.test(withoutProfile(entry)));
  return (provider === "deepseek" ? withWeekdayPeaks(periods) : periods).map((period) => ({
    ...period,
    terms: additions.reduce((terms, [, , add]) => add(terms), period.terms),
  }));
}

/** Before Gemini 3, a prompt that searches pays once, however many searches it makes. */
function groundedPrompts({ "web-search": search, ...terms }: WrittenTerms): WrittenTerms {
  return { "grounded-prompt": search, ...terms };
}

function audioAsText(terms: WrittenTerms): WrittenTerms {
  if (terms["input-audio"] !== undefined) return terms;
  const filled = <Tariff extends WrittenTariff>(tariff: Tariff): Tariff => ({
    ...tariff,
    "input-audio": tariff["input-audio"] ?? tariff.input,
    "cache-read-audio": tariff["cache-read-audio"] ?? tariff["cache-read"],
    "long-context": tariff["long-context"] && filled(tariff["long-context"]),
  });
  const each = Object.entries(terms.tiers ?? {}).map(([name, tier]) => [
    name,
    typeof tier === "string" ? tier : filled(tier),
  ]);
  return { ...filled(terms), tiers: terms.tiers && Object.fromEntries(each) };
}

const PEAK_HOURS = ["01:00-04:00", "06:00-10:00"];
const PEAKS_BEGAN = "2026-08-17";

/** The source cannot give hours a date or a weekday, so its peak rates are the latest ones. Earlier peaks were double. */
function withWeekdayPeaks(periods: readonly Period[]): readonly Period[] {
  const peaks = periods.filter(({ hours }) => hours !== undefined);
  if (!peaks.every(({ hours = "" }) => PEAK_HOURS.includes(hours))) return periods;
  const dated = periods.filter(({ hours }) => hours === undefined);
  return dated.flatMap((period) => {
    const latest = period === dated.at(-1);
    if (!latest && (period.from ?? "") < PEAKS_BEGAN) return [period];
    const from = period.from ?? PEAKS_BEGAN;
    const doubled = { ...period.terms, ...times(period.terms, [2n, 1n]) };
    return [
      period,
      ...peaks.map(({ hours, terms }) => ({ from, hours, weekdays: true, terms: latest ? terms : doubled })),
    ];
  });
}

function times(tariff: WrittenTariff, ratio: Ratio, cacheRatio: Ratio = ratio): WrittenTariff {
  const result: WrittenTariff = { input: "0", output: "0" };
  for (const name of Object.values(RATE_NAMES)) {
    const rate = tariff[name];
    const [over, under] = name.startsWith("cache-read") ? cacheRatio : ratio;
    if (rate !== undefined) result[name] = toDecimal(nanos((usdSchema.parse(rate) * over + under - 1n) / under));
  }
  const long = tariff["long-context"];
  return { ...result, "long-context": long && { above: long.above, ...times(long, ratio, cacheRatio) } };
}
