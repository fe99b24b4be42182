import { expect, test } from "vitest";
import { REGION_CEILING, rateOrCeiling, SEARCH_CEILING, tierCeiling } from "./ceilings.ts";
import { loadCatalogue } from "./index.ts";
import { ONCE } from "./price.ts";

const prices = (await loadCatalogue()).all(Date.parse("2027-01-04T02:00Z"), [], () => true);
const over = (all, isOver) => [...new Set(all.filter(isOver).map(({ provenance }) => provenance.entry))];

test.each(["cacheRead", "cacheWrite5m", "cacheWrite1h", "inputAudio", "cacheReadAudio", "outputAudio", "outputImage"])(
  "no listed %s rate is above what is held for a missing one",
  (name) => {
    // OpenRouter adds storage to Gemini's write rate. It reports each call's cost, so no ceiling stays held there.
    const listed = prices.filter(
      ({ rates, model, provenance }) =>
        rates[name] !== undefined &&
        !(name === "cacheWrite5m" && provenance.provider === "openrouter" && model.includes("gemini")),
    );
    expect(listed.length).toBeGreaterThan(0);
    expect(over(listed, ({ rates }) => rates[name] > rateOrCeiling({ ...rates, [name]: undefined }, name))).toEqual([]);
  },
);

test("no listed tier, region or search fee is above its ceiling", () => {
  const tierIsOver = ({ rates, tiers = [] }) =>
    [...tiers].some(([tier, own]) =>
      Object.entries(rates).some(([name, rate]) => own.rates[name] * ONCE > rate * tierCeiling(tier)),
    );
  expect(over(prices, tierIsOver)).toEqual([]);
  expect(over(prices, ({ regions = [] }) => [...regions.values()].some((each) => each > REGION_CEILING))).toEqual([]);
  expect(
    over(prices, ({ fees }) =>
      [fees.webSearch, fees.groundedPrompt, fees.fileSearch].some((fee) => fee > SEARCH_CEILING),
    ),
  ).toEqual([]);
});
