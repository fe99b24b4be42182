import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ledger } from "@throttle/ledger";
import { Command } from "commander";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../../../fixtures/support/cli.ts";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { Context } from "../context/context.ts";
import { SOURCE_FLAGS } from "../program/workload-flags.ts";
import { readWorkload } from "./read-workload.ts";

const MANUAL = readFileSync(join(ROOT, "docs/workloads.md"), "utf8");

/** A folder with the manual's files in it. */
function setUp() {
  const folder = temporaryFolder();
  const db = join(folder, "ledger.db");
  for (const [, name, text] of MANUAL.matchAll(/^```\w+ (\S+)\n(.*?)^```/gms)) writeFileSync(join(folder, name), text);
  const notes = [];
  async function read(line, { defaults, flags = SOURCE_FLAGS } = {}) {
    const command = new Command().option("--db <path>");
    for (const { syntax } of flags) command.option(syntax);
    const words = line
      .split(" ")
      .filter(Boolean)
      .map((word) => (/\.(jsonl|csv)$/.test(word) ? join(folder, word) : word));
    command.parse([...words, "--db", db], { from: "user" });
    const settings = defaults && { path: join(folder, "throttle.yaml"), sections: { defaults } };
    const context = new Context(command, { note: (note) => notes.push(note) }, { ledger: "later" }, settings);
    onTestFinished(() => context.close());
    return readWorkload(context);
  }
  return { folder, db, notes, read };
}

/** Each call is its age in minutes, its model and its output. */
async function record(db, calls) {
  let nowMs = Date.now();
  const startMs = nowMs;
  const ledger = await Ledger.open(db, { now: () => nowMs });
  for (const [minutes, model, output] of calls) {
    nowMs = startMs - minutes * 60_000;
    const call = { protocol: "openai-chat", model, streamed: false, controls: [], labels: { run: model } };
    const { id } = await ledger.hold({ budget: "unbudgeted", call, demand: { worstCase: 1n } });
    const usage = { inputUncached: 60, cacheRead: 40, cacheWrite5m: 0, cacheWrite1h: 0, output, reasoning: 0 };
    await ledger.end(id, { outcome: "completed", cost: { state: "settled", amount: 1n }, usage });
  }
  await ledger.close();
}

test("the manual's examples give the workloads that they stand under", async () => {
  const { db, read } = setUp();
  await record(db, [[5, "gpt-4o-mini", 9]]);
  const kinds = [];
  for (const line of MANUAL.match(/^--.*/gm)) kinds.push((await read(line)).summary.kind);
  expect(kinds.join(" ")).toBe("prompts sharegpt sharegpt synthetic agent azure azure ledger ledger");
});

test("the ledger's last hour is replayed, without the calls that gave no output", async () => {
  const { db, notes, read } = setUp();
  await expect(read("--replay-ledger")).rejects.toThrow("The ledger has no answered call since");
  expect(existsSync(db)).toBe(false);
  await record(db, [
    [90, "a", 5],
    [30, "b", 7],
    [29, "embedder", 0],
    [28, "a", 9],
  ]);
  const arrivals = async (line) => [...(await read(`--replay-ledger ${line}`)).arrivalsMs].map((ms) => ms / 60_000);
  expect(await arrivals("")).toEqual([0, 2]);
  expect(notes).toEqual([expect.stringContaining("Skipped 1 call")]);
  expect(await arrivals("--since 2h")).toEqual([0, 60, 62]);
  expect(await arrivals("--since 2020-01-01 --max-rows 2")).toEqual([0, 60]);
  expect(await arrivals("--replay-run a")).toEqual([0, 62]);
});

test.each([
  ["--prompts prompts.jsonl --trace trace.csv", "--trace does not go with --prompts"],
  ["--turns 2 --shared-prefix 0.5", "--shared-prefix does not go with --turns"],
  ["--think-ms 5", "--think-ms needs --sharegpt or --turns"],
  ["--since 2d", "--since needs --replay-ledger"],
  ["--shared-prefix 50", "must be a share from 0 to 1"],
  ["--replay-ledger --since soon", "--since must be a time ago"],
  ["--trace missing.csv", "there is no such file"],
  ["--trace prompts.jsonl", "prompts.jsonl. Line 1 has no valid timestamp"],
  ["--sharegpt trace.csv", "Line 1 is not JSON"],
  ["--prompts trace.csv", "trace.csv. Line 1 is not JSON"],
])("%s is refused", async (line, problem) => {
  await expect(setUp().read(line)).rejects.toThrow(problem);
});

test.each([
  ["", { "replay-ledger": "false", "think-ms": "5" }, { kind: "built-in" }],
  ["", { trace: "trace.csv", "max-rows": "1" }, { kind: "azure", size: 1 }],
  [
    "--input-tokens 9",
    { prompts: "prompts.jsonl", "output-tokens": "7" },
    { kind: "synthetic", settings: { inputTokens: 9, outputTokens: 7 } },
  ],
  ["--prompts prompts.jsonl", { trace: "trace.csv", turns: "3" }, { kind: "prompts" }],
  ["--turns 2", { sharegpt: "sharegpt.jsonl", "input-tokens": "5" }, { kind: "sharegpt", settings: { turns: 2 } }],
  ["--warmup-prompts prompts.jsonl", { prompts: "prompts.jsonl" }, { warmupsDisjoint: false }],
])("%j with the defaults %j", async (line, defaults, summary) => {
  expect((await setUp().read(line, { defaults })).summary).toMatchObject(summary);
});

test("two workloads among the defaults are refused, except by a command that takes only one of them", async () => {
  const { read } = setUp();
  const defaults = { prompts: "prompts.jsonl", trace: "trace.csv" };
  await expect(read("", { defaults })).rejects.toThrow("name two workloads, prompts and trace");
  expect((await read("", { defaults, flags: SOURCE_FLAGS.slice(0, 1) })).summary.kind).toBe("prompts");
});

test("a trace saved as UTF-16, with its dates spelled another way, is the same", async () => {
  const { folder, read } = setUp();
  const text = readFileSync(join(folder, "trace.csv"), "utf8").replaceAll("2024-05-12", "12 May 2024");
  writeFileSync(join(folder, "saved.csv"), `\uFEFF${text}`, "utf16le");
  expect((await read("--trace saved.csv")).summary).toEqual((await read("--trace trace.csv")).summary);
});
