import { createHash } from "node:crypto";
import fc from "fast-check";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { compareSides, listRuns } from "../compare/index.ts";
import { POSITIONS } from "../evidence/manifest.ts";
import { judgeGolden } from "../golden/judge-golden.ts";
import { around, goldenRuns, runOf } from "../test-support/runs.ts";
import { dataText, HAS_DATA, runIn } from "../test-support/shared-data.ts";
import { renderPage } from "./render-page.ts";

const inputsOf = (documents, folder = "/runs") =>
  documents.map((document, index) => ({ name: `${index}.json`, path: `${folder}/${index}.json`, document }));

function open(inputs) {
  const { html, results } = renderPage(inputs);
  const { document } = parseHTML(html);
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const texts = (selector, root) => all(selector, root).map(({ textContent }) => textContent.trim());
  const chart = (title) => all("figure").find((figure) => texts("h3", figure)[0] === title);
  return { html, results, all, texts, chart };
}

const pageOf = (...documents) => open(inputsOf(documents));

/** At $3.60 an hour, 1,000 tokens a second cost $1 a million. The p95s are 0.52, 1.04 and 6.66 s. */
const SWEEP = { "closed:1": around(250), "closed:8": around(1000), "closed:64": around(1250) };

describe("a run", () => {
  const sweep = pageOf(runOf({ loads: SWEEP, slo: { e2eP95Ms: 2000 } }));

  test("leads with the cheapest load that meets the SLO, and its cost", () => {
    expect(sweep.texts(".headline")).toEqual(["Concurrency 8 is the cheapest tested load that meets the SLO."]);
    expect(sweep.texts(".stats b").slice(0, 2)).toEqual(["$1.00", "1,000"]);
    expect(sweep.html.indexOf('class="headline"')).toBeLessThan(sweep.html.indexOf("<figure"));
    expect(sweep.texts("tr.chosen b")).toEqual(["Concurrency 8"]);
  });

  test("draws each load's cost where the axes say, with its interval", () => {
    const cost = sweep.chart("Cost against load");
    const place = (node) =>
      node
        .getAttribute("transform")
        .match(/[\d.]+/g)
        .map(Number);
    const ticks = (axis) =>
      Object.fromEntries(
        sweep.all(`[aria-label="${axis}-axis tick label"] text`, cost).map((tick) => [tick.textContent, place(tick)]),
      );
    const [x, y] = [ticks("x"), ticks("y")];
    const [, chosen] = sweep.all(".points path", cost).map(place);
    expect(Object.keys(x)).toEqual(["1", "8", "64"]);
    expect(chosen[0]).toBeCloseTo(x[8][0], 1);
    const top = Object.keys(y).at(-1);
    expect((y.$0[1] - chosen[1]) / (y.$0[1] - y[top][1])).toBeCloseTo(1 / Number(top.slice(1)), 3);
    expect(sweep.all(".y-bounds line", cost)).toHaveLength(3);
    expect(sweep.texts(".note", cost)).toEqual(["A ring marks the chosen load. Hollow: SLO missed."]);
  });

  test("draws the SLO on latency against throughput", () => {
    const latency = sweep.chart("Latency against throughput");
    expect(sweep.texts("text", latency)).toContain("SLO 2 s");
    expect(sweep.all(".x-bounds line", latency)).toHaveLength(3);
  });

  test("labels every tick of a logarithmic axis", () => {
    const { chart, texts } = pageOf(runOf({ loads: { "closed:1": around(25), "closed:8": around(1100) } }));
    const labels = texts('[aria-label="y-axis tick label"] text', chart("Cost against load"));
    expect(labels).toEqual(["$0.50", "$1", "$2", "$5", "$10", "$20", "$50"]);
  });

  test("with no price shows no dollars", () => {
    const { texts, chart } = pageOf(runOf({ loads: SWEEP, cost: { model: "unknown" } }));
    expect(texts("main")[0]).not.toMatch(/\$\d/);
    expect(texts(".headline")[0]).toMatch(/^Concurrency 64 is the most productive/);
    expect(chart("Cost against load")).toBeUndefined();
  });

  test("that was cancelled gives no answer and no figure", () => {
    const { texts, all } = pageOf(runOf({ status: "cancelled", block: { valid: false } }));
    expect(texts(".headline")).toEqual(["No tested load can be recommended."]);
    expect(texts(".reasons li")).toContain("The run was cancelled.");
    expect(all("figure, .stats")).toEqual([]);
  });

  test("of the simulator is never called measured", () => {
    expect(new Set(pageOf(runOf({ simulated: true })).texts(".tag"))).toEqual(new Set(["SIMULATED", "ASSUMED"]));
  });

  test("keeps a concurrency and a rate off one axis", () => {
    const { texts } = pageOf(runOf({ loads: { ...SWEEP, "poisson:2": around(200), "poisson:4": around(400) } }));
    expect(texts("figure h3").filter((title) => title === "Cost against load")).toHaveLength(2);
  });
});

describe("several runs", () => {
  const at = (rate, facts) => runOf({ rates: around(rate), ...facts });
  const headline = (...runs) => pageOf(...runs).texts(".headline")[0];

  test.each([
    [[at(500), at(1000)], "1.json cost least, at $1.00 per million output tokens."],
    [[at(1000), at(995)], "0.json cost least, at $1.00 per million output tokens. Its interval overlaps with 1 other."],
    [[at(500), at(1000, { cost: { model: "unknown" } })], "1.json produced most, at 1,000 output tokens a second."],
    [[at(500), at(900, { block: { valid: false } })], "Only 0.json has a load to recommend."],
  ])("lead with the one that did best: %#", (runs, expected) => {
    expect(headline(...runs)).toBe(expected);
  });

  test("of vLLM, at a load each, make one sweep if they share a folder", () => {
    const [low, high] = [{ "poisson:2": [200] }, { "poisson:4": [400] }].map((loads) => {
      const run = runOf({ loads });
      return { ...run, manifest: { ...run.manifest, tool: { name: "vllm-bench", version: null } } };
    });
    expect(pageOf(low, high).results).toMatchObject([
      { headline: expect.stringMatching(/^4 requests.* is the cheapest/) },
    ]);
    expect(renderPage([...inputsOf([low], "/a"), ...inputsOf([high], "/b")]).results).toHaveLength(2);
  });

  test("say how their set-ups differ", () => {
    expect(pageOf(at(500), at(900, { model: "other" })).texts(".caution")).toEqual(["These runs differ in model."]);
  });
});

describe("a verdict", () => {
  const named = (runs) => runs.map((run, index) => ({ name: `run ${index}`, run }));

  test("of a comparison is shown with its change at each load", () => {
    const side = (scale, first) =>
      named(
        [1, 1.01, 0.99].map((noise, step) =>
          runOf({
            minute: first + step * 20,
            loads: { "closed:1": around(250 * noise), "closed:8": around(1000 * scale * noise) },
          }),
        ),
      );
    const { texts, chart } = pageOf(compareSides({ baseline: side(1, 0), candidate: side(2, 10) }));
    expect(texts(".stats b").slice(0, 2)).toEqual(["−50.0%", "+100.0%"]);
    expect(texts("text", chart("Change in throughput"))).toEqual(
      expect.arrayContaining(["Concurrency 1: 0.0%", "Concurrency 8: +100.0%"]),
    );
    expect(texts(".legend li", chart("Cost against load"))).toEqual(["Baseline", "Candidate"]);
  });

  test("of a ranking names the cheapest", () => {
    const runs = [500, 1000].map((rate) => runOf({ mode: "measure", rates: around(rate) }));
    expect(pageOf(listRuns(named(runs))).texts(".headline")).toEqual(["run 1 is the cheapest of these runs."]);
  });

  test("is made of six positions in any order, and shown once beside its saved result", () => {
    const runs = goldenRuns();
    const { results, texts } = pageOf(judgeGolden(runs), ...runs.toReversed());
    expect(results).toEqual([{ kind: "golden", name: "max_num_seqs", headline: "The candidate is cheaper." }]);
    expect(texts("td b")).toEqual(POSITIONS);
  });

  test("is made for each folder of positions, and not of five", () => {
    const [first, second] = [goldenRuns(), goldenRuns([900, 500, 905, 505, 895, 495])];
    const { results } = renderPage([...inputsOf(first, "/a"), ...inputsOf(second, "/b")]);
    expect(results.map(({ headline }) => headline)).toEqual([
      "The candidate is cheaper.",
      "The candidate is more expensive.",
    ]);
    expect(pageOf(...first.slice(1)).results.map(({ kind }) => kind)).toEqual(Array(5).fill("run"));
  });
});

describe("the page", () => {
  const everyKind = (text) => {
    const facts = {
      label: text,
      note: text,
      model: text,
      provenance: { serverName: text, engineFlags: { [text]: text } },
    };
    const runs = [runOf({ loads: SWEEP, ...facts }), runOf(facts)];
    const positions = goldenRuns(undefined, (position) => ({
      provenance: { engineFlags: { [text]: position[0] + text } },
    }));
    const comparison = listRuns([0, 1].map(() => ({ name: text, run: runs[1] })));
    return open(inputsOf([...runs, comparison, judgeGolden(positions)]).map((input) => ({ ...input, name: text })));
  };
  const plain = everyKind("plain");

  test("allows its own style sheet and nothing else", () => {
    const [sheet, ...others] = plain.all("style");
    const hash = createHash("sha256").update(sheet.textContent).digest("base64");
    expect(plain.all("meta[http-equiv]")[0].getAttribute("content")).toMatch(
      `default-src 'none'; style-src 'sha256-${hash}';`,
    );
    expect([...others, ...plain.all("script, link, img, [src], [style], [href]:not([href^='#'])")]).toEqual([]);
    expect(plain.html).not.toMatch(/url\((?!#)|@import|\/runs\//);
  });

  test.each(['</title></svg><b class="x">&amp;', `"' onload="x <!--`])("shows %s as text", (text) => {
    const marked = everyKind(text);
    const shape = ({ all }) => all("*").map((node) => [node.tagName, ...node.getAttributeNames()].join(" "));
    expect(shape(marked)).toEqual(shape(plain));
    expect(marked.texts(".own-note")).toEqual([text, text]);
    expect(marked.texts(".points title").some((tip) => tip.startsWith(text))).toBe(true);
  });

  test("draws any rates, with no figure that is not a number", () => {
    const rates = fc.array(fc.double({ min: 1e-3, max: 1e7, noNaN: true }), { minLength: 1, maxLength: 3 });
    const ids = fc.constantFrom("closed:1", "closed:3", "closed:4096", "poisson:0.01", "replay:2");
    fc.assert(
      fc.property(fc.dictionary(ids, rates, { minKeys: 1 }), (loads) => {
        expect(renderPage(inputsOf([runOf({ loads })])).html).not.toMatch(/NaN|Infinity|∞|undefined|\[object/);
      }),
      { numRuns: 15 },
    );
  });

  test("refuses too many results, and too many blocks", () => {
    const run = runOf();
    expect(() => pageOf(...Array(201).fill(run))).toThrow("at most 200 results, not 201");
    const [condition] = run.conditions;
    const long = { ...run, conditions: [{ ...condition, blocks: Array(20_000).fill(condition.blocks[0]) }] };
    expect(() => pageOf(long)).toThrow("at most 20,000 loads and blocks, not 20,001");
  });
});

describe.skipIf(!HAS_DATA)("other tools' real results", () => {
  const read = (name) => runIn(dataText(`${name}.json`));

  test("a golden run shows its known change", () => {
    const { texts } = pageOf(...POSITIONS.map((position) => read(`throttle-pro/golden/${position}`)));
    expect(texts(".stats dd")[1]).toBe("+218.7%\n95%: +205.0% to +233.0%");
  });

  test("a sweep shows its published costs", () => {
    const { texts, chart } = pageOf(read("throttle-pro/five-stack/vllm-throttle-c1-c4"));
    expect(texts(".points title", chart("Cost against load")).map((tip) => tip.split(" ")[2])).toEqual([
      "$5.377",
      "$1.429",
    ]);
  });

  test("a latency that a file lacks is named, and not drawn as 0", () => {
    const { texts, chart } = pageOf(read("load/vllm_bench_h100_run1"), read("load/guidellm_report_v2"));
    expect(texts(".note", chart("Latency against throughput"))).toContain("Not drawn: 0.json (not recorded).");
  });
});
