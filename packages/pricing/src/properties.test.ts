import fc from "fast-check";
import { expect, test } from "vitest";
import {
  amended,
  costOf,
  FEE_NAMES,
  noUsage,
  quote,
  RATE_NAMES,
  termsSchema,
  termsToWritten,
  toDecimal,
} from "./index.ts";

const dollars = fc
  .oneof(fc.bigInt(0n, 999n), fc.bigInt(0n, 100n * 10n ** 9n), fc.bigInt(10n ** 9n, 10n ** 10n))
  .map(toDecimal);
const multiple = fc.integer({ min: 1, max: 40_000 }).map((each) => (each / 10_000).toFixed(4));
const amounts = (names) => Object.fromEntries(Object.values(names).map((name) => [name, dollars]));
const rates = fc.record(amounts(RATE_NAMES), { requiredKeys: ["input", "output"] });
const tariff = fc
  .tuple(rates, fc.option(fc.tuple(rates, fc.integer({ min: 1, max: 3000 })), { nil: undefined, freq: 2 }))
  .map(([short, long]) => ({ ...short, "long-context": long && { ...long[0], above: String(long[1]) } }));
const some = (record) => fc.record(record, { requiredKeys: [] });
const anyTerms = fc
  .tuple(
    tariff,
    some({
      ...amounts(FEE_NAMES),
      tiers: some({ flex: fc.oneof(multiple, tariff), priority: fc.oneof(multiple, tariff) }),
      regions: some({ us: multiple, eu: multiple }),
      "max-output": fc.constant("4000"),
      controls: fc.constant(["tools"]),
    }),
  )
  .map(([standard, rest]) => termsSchema.parse({ ...standard, ...rest }));

const tokens = fc.oneof(fc.constant(0), fc.nat(1000));
const maybe = (...values) => fc.constantFrom(undefined, ...values);
const counts = (...names) => fc.record(Object.fromEntries(names.map((name) => [name, tokens])));

/** A request, and a reply that keeps to it. */
const anyCall = fc
  .record({
    cacheWrites: fc.constantFrom("none", "short", "long"),
    audioIn: fc.boolean(),
    audioOut: fc.boolean(),
    tier: maybe("flex", "priority"),
    region: maybe("us", "eu"),
    asAsked: fc.tuple(fc.boolean(), fc.boolean()),
    slack: fc.oneof(fc.constant(0), fc.nat(3000)),
    searches: fc.nat(2),
    n: counts(
      "text",
      "image",
      "video",
      "audio",
      "read",
      "readAudio",
      "readImage",
      "short",
      "long",
      "said",
      "thought",
      "spoken",
    ),
    only: maybe("text", "readAudio", "readImage", "short", "long", "thought"),
  })
  .map(({ n: drawn, only, slack, searches, asAsked, ...asked }) => {
    // A call of one kind of token is the one most likely to reach the bound.
    const n = Object.fromEntries(
      Object.entries(drawn).map(([kind, count]) => [kind, (only ?? kind) === kind ? count : 0]),
    );
    const [inputAudio, cacheReadAudio] = asked.audioIn ? [n.audio, n.readAudio] : [0, 0];
    const outputAudio = asked.audioOut ? n.spoken : 0;
    const usage = {
      ...{
        inputAudio,
        cacheReadAudio,
        outputAudio,
        inputImage: n.image,
        inputVideo: n.video,
        cacheReadImage: n.readImage,
      },
      inputUncached: n.text + n.image + n.video + inputAudio,
      cacheRead: n.read + n.readImage + cacheReadAudio,
      cacheWrite5m: asked.cacheWrites === "none" ? 0 : n.short,
      cacheWrite1h: asked.cacheWrites === "long" ? n.long : 0,
      output: n.said + n.thought + outputAudio,
      reasoning: n.thought,
      webSearches: searches,
    };
    const input = usage.inputUncached + usage.cacheRead + usage.cacheWrite5m + usage.cacheWrite1h;
    const tools = { inputTokens: 0, rereads: 0, webSearches: searches, fileSearches: 0, unpricedTools: 0 };
    return {
      size: { ...asked, maxInputTokens: input + slack, outputCap: usage.output, answers: 1, tools },
      metered: { usage, tier: asAsked[0] ? asked.tier : undefined, region: asAsked[1] ? asked.region : undefined },
    };
  });

test("no metering within a quoted size costs more than its worst case, or leaves more held", () => {
  fc.assert(
    fc.property(anyTerms, anyCall, (terms, { size, metered }) => {
      const costing = costOf(metered, terms);
      expect(costing.amount ?? costing.ceiling).toBeLessThanOrEqual(quote(size, terms).worstCase);
    }),
    { numRuns: 5000 },
  );
});

test("the steps of a call are summed exactly and rounded once", () => {
  const rate = fc.bigInt(1n, 10n ** 7n);
  const step = fc.record({ input: tokens, output: tokens, advisor: fc.boolean() });
  fc.assert(
    fc.property(rate, rate, fc.array(step, { minLength: 1 }), (own, other, drawn) => {
      const steps = drawn.map(({ input, output, advisor }) => ({
        kind: "message",
        model: advisor ? "advisor" : undefined,
        usage: { ...noUsage(), inputUncached: input, output },
      }));
      const at = (each) => ({ rates: { input: each, output: each * 3n } });
      const exact = drawn.reduce(
        (sum, each) => sum + BigInt(each.input + 3 * each.output) * (each.advisor ? other : own),
        0n,
      );
      const { amount } = costOf({ usage: noUsage(), steps }, at(own), { termsOf: () => at(other) });
      expect(amount).toBe((exact + 999_999n) / 1_000_000n);
    }),
  );
});

test("written terms are read back as they were, also when amended with nothing", () => {
  fc.assert(
    fc.property(anyTerms, anyCall, (terms, { metered }) => {
      expect(termsSchema.parse(JSON.parse(JSON.stringify(termsToWritten(terms))))).toEqual(terms);
      expect(costOf(metered, termsSchema.parse(amended(terms, {})))).toEqual(costOf(metered, terms));
    }),
  );
});

test.each([
  [{ input: "90000", tiers: { fast: "2" } }, "smaller multiplier"],
  [
    {
      "long-context": { above: "9", input: "1", output: "1", "long-context": { above: "9", input: "1", output: "1" } },
    },
    "lower",
  ],
])("terms that could not be stored or applied are refused: %j", (written, cure) => {
  expect(termsSchema.safeParse({ input: "1", output: "1", ...written }).error.issues[0].message).toContain(cure);
});
