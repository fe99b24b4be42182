import { costOf, noUsage, revisionOf, termsSchema, usdSchema } from "@throttle/pricing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { aCheck } from "../test-support/checks.ts";
import { breakevenOf, mixOfServer, monthlyTokensOf, serverOfCheck, serverOfFigure, typedMix } from "./index.ts";

const usd = (dollars) => usdSchema.parse(String(dollars));
const api = (written) => revisionOf("api", termsSchema.parse(written), { source: "typed" });
const flat = (rate) => api({ input: String(rate), output: String(rate) });
const request = (inputTokens, outputTokens, cachedTokens = 0) => typedMix({ inputTokens, outputTokens, cachedTokens });

/** By default a server does a million tokens an hour for $1, and is paid for 100 hours. */
function ask({ server = serverOfFigure(usd(1), "blended", usd(1)), apis = [flat(4)], ...question } = {}) {
  const { hourlyRate } = server;
  const usual = { mix: request(750, 250), hourlyRate, monthlyHours: 100, maxUtilisation: 1 };
  const result = breakevenOf({ ...usual, server, apis, ...question });
  return result.answer ?? result;
}
const contest = (question) => ask(question).contests[0];
const codes = (question) => ask(question).caveats.map(({ code }) => code);

describe("the breakeven", () => {
  test("is where the API's bill equals that of a server that is paid for all month", () => {
    expect(ask()).toMatchObject({ monthlyBill: usd(100), capacityTokens: { mean: 100e6 } });
    expect(contest()).toMatchObject({
      selfHosting: "can-win",
      breakeven: { tokensPerMonth: 25e6, requestsPerMonth: 25_000, utilisation: { mean: 0.25, low: null } },
    });
  });

  test.each([
    [1.000001, 1, "can-win"],
    [1, 1, "never-wins"],
    [2.000001, 0.5, "can-win"],
    [2, 0.5, "never-wins"],
    [0, 1, "never-wins"],
  ])("against $%d a million, a $1 server that may be %d busy %s", (rate, maxUtilisation, selfHosting) => {
    expect(contest({ apis: [flat(rate)], maxUtilisation }).selfHosting).toBe(selfHosting);
  });

  test("one token past a server's capacity takes a second, and can hand the lead back", () => {
    const at = (monthlyTokens) => ask({ apis: [flat(1.25)], monthlyTokens });
    expect(at(100e6)).toMatchObject({
      month: { servers: { mean: 1 }, utilisation: 1 },
      contests: [{ month: { cheaper: "self-hosting", saving: usd(25) } }],
    });
    expect(at(100e6 + 1)).toMatchObject({ month: { bill: usd(200) }, contests: [{ month: { cheaper: "api" } }] });
  });

  test("the month's bills agree with the volumes from which self-hosting is said to win", () => {
    const numbers = [fc.integer({ min: 101, max: 900 }), fc.integer({ min: 1, max: 2e9 }), fc.constantFrom(1, 0.7)];
    fc.assert(
      fc.property(...numbers, (cents, monthlyTokens, maxUtilisation) => {
        const question = { apis: [flat(cents / 100)], maxUtilisation };
        const { selfHosting, breakeven, alwaysAboveTokens, month } = contest({ ...question, monthlyTokens });
        if (selfHosting === "never-wins" || monthlyTokens < breakeven.tokensPerMonth) expect(month.cheaper).toBe("api");
        if (selfHosting === "never-wins") return;
        if (monthlyTokens > alwaysAboveTokens + 1) expect(month.cheaper).toBe("self-hosting");
        expect(contest({ ...question, monthlyTokens: Math.floor(alwaysAboveTokens) - 1 }).month.cheaper).toBe("api");
      }),
    );
  });

  test("a new hourly rate changes the bill, and not the capacity", () => {
    expect(ask({ hourlyRate: usd(2) })).toMatchObject({
      monthlyBill: usd(200),
      usdPerMillion: { mean: 2 },
      capacityTokens: { mean: 100e6 },
    });
  });

  test("a typed figure carries the whole bill on its own kind of token", () => {
    const cost = (metric) => ask({ server: serverOfFigure(usd(1), metric, usd(1)) }).usdPerMillion.mean;
    expect(["output", "input", "blended"].map(cost)).toEqual([0.25, 0.75, 1]);
  });
});

describe("a check", () => {
  // Each request has 50 tokens in and 100 out, and costs $0.001, a fifth of it before the first token.
  const check = aCheck(1000, { workload: { concurrency: 8 } });
  const server = serverOfCheck(check);

  test("gives back its own blended figure and interval for its own mix, so its bill is counted once", () => {
    const { usdPerMillion, caveats } = ask({ server, mix: mixOfServer(server) });
    for (const end of ["mean", "low", "high"]) expect(usdPerMillion[end]).toBeCloseTo(check.usdPerMillion.blended[end]);
    expect(caveats).toEqual([]);
  });

  test("prices another mix by the time that reading and writing took", () => {
    expect(ask({ server, mix: request(900, 100) }).usdPerMillion.mean).toBeCloseTo((900 * 4 + 100 * 8) / 1000, 3);
  });

  test("is too close to call when the API's price or the next server lies inside its interval", () => {
    const mix = mixOfServer(server);
    const { mean, low, high } = check.usdPerMillion.blended;
    const against = (rate) => contest({ server, mix, apis: [flat(rate.toFixed(6))] }).selfHosting;
    expect([low - 1e-4, mean, high + 1e-4].map(against)).toEqual(["never-wins", "too-close", "can-win"]);
    const full = ask({ server, mix, apis: [flat(10)], monthlyTokens: 54e6 });
    expect([full.month.servers, full.contests[0].month.cheaper]).toMatchObject([{ low: 1, high: 2 }, "too-close"]);
  });

  test("always wins only from where it would at the dear end of its interval", () => {
    const from = (high) =>
      contest({ server: { ...ask().question.server, margin: { low: 1, high } } }).alwaysAboveTokens;
    expect([from(2), from(2.01)]).toEqual([25e6, 50e6]);
  });

  test("has no upper capacity when its interval reaches zero", () => {
    expect(ask({ server: { ...server, margin: { low: 0, high: 2 } } }).capacityTokens.high).toBeNull();
  });

  test.each([
    ["time", 100, 100, false],
    ["time", 101, 100, true],
    ["time", 24, 100, true],
    ["time", 200, 400, false],
    ["time", 201, 400, true],
    ["tokens", 125, 200, false],
    ["tokens", 126, 200, true],
  ])("split by %s and taken to %i in and %i out is a weak extrapolation: %s", (splitBy, input, output, weak) => {
    const question = { server: serverOfCheck({ ...check, splitBy }), mix: request(input, output) };
    expect(codes(question)).toEqual(weak ? ["weak-extrapolation"] : []);
  });

  test("says what made it dearer or cheaper than real traffic would be", () => {
    const light = { ...aCheck(1000, { workload: { concurrency: 7, promptCache: "warm" } }), clientBound: true };
    expect(codes({ server: serverOfCheck(light), mix: request(50, 100) })).toEqual([
      "light-load",
      "warm-check",
      "client-bound",
    ]);
    expect(codes({ server, mix: request(50, 100, 10) })).toContain("cache-not-credited");
  });
});

describe("an API", () => {
  const tiered = api({
    ...{ input: "2", output: "10", "cache-read": "0.2", "context-window": "2000" },
    "long-context": { above: "1000", input: "4", output: "20", "cache-read": "0.4" },
  });

  test("costs what the catalogue charges for the request, cached or long", () => {
    const sizes = [fc.integer({ min: 995, max: 1005 }), fc.nat(995), fc.integer({ min: 1, max: 5000 })];
    fc.assert(
      fc.property(...sizes, (input, cacheRead, output) => {
        const usage = { ...noUsage(), inputUncached: input - cacheRead, cacheRead, output };
        const question = {
          apis: [tiered],
          mix: request(input, output, cacheRead),
          monthlyTokens: (input + output) * 9,
        };
        expect(contest(question).month.bill).toBe(costOf({ usage }, tiered).amount * 9n);
      }),
    );
  });

  test("with no cache rate charges cached tokens as input, and that is said", () => {
    const question = { mix: request(750, 250, 700) };
    expect([contest(question).usdPerMillion, codes(question)]).toEqual([4, ["cache-as-input"]]);
  });

  test("with no such tier has no answer", () => {
    expect(ask({ tier: "batch" }).problem).toContain("api has no tier-batch rate");
  });

  test("is flagged when a prompt is past its context window", () => {
    const flagged = (input) => codes({ apis: [tiered], mix: request(input, 1) });
    expect([flagged(2000), flagged(2001)]).toEqual([[], ["past-context-window"]]);
  });
});

test("a month is projected from a day of the ledger, and from no less", () => {
  const over = (toMs) => monthlyTokensOf({ ...request(2000, 400), source: "ledger", fromMs: 0, toMs });
  expect([over(86_400_000), over(86_399_999)]).toEqual([73_000, undefined]);
});
