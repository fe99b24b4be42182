import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { startSimulator } from "@throttle/simulator";
import { expect, onTestFinished, test } from "vitest";
import { cli, ROOT } from "../../fixtures/support/cli.ts";
import { mockServer } from "../../fixtures/support/mock-server.ts";
import { temporaryFile } from "../../fixtures/support/temporary.ts";
import { examplesIn } from "./examples.ts";

const PAGES = readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`);
const read = (page) => readFileSync(join(ROOT, page), "utf8");

test("every command in the manual runs, with the manual's own throttle.yaml", { timeout: 120_000 }, async () => {
  const { url } = await mockServer();
  const { run, proxy } = cli({ yaml: examplesIn("docs/configuration.md", "yaml")[0] });
  await proxy("--backend-url", url, "--budget", "$5/day");
  const commands = PAGES.toSorted((a, b) => b.includes("configuration") - a.includes("configuration"))
    .flatMap((page) => examplesIn(page, "sh"))
    .flatMap((block) => block.match(/^throttle (?!watch).*/gm) ?? []);
  expect(commands.length).toBeGreaterThan(8);
  for (const command of commands) {
    const { code, stderr } = await run(
      ...command
        .replace(/http:\/\/localhost:800[01]/g, url)
        .replaceAll("'", "")
        .split(" ")
        .slice(1),
    );
    // A server that answers at once leaves a sweep inconclusive.
    expect(/^throttle (benchmark|diagnose)/.test(command) ? [0, 3] : [0], `${command}\n${stderr}`).toContain(code);
  }
});

test("the manual's watch commands run on a server that has metrics", async () => {
  const { url, close } = await startSimulator();
  onTestFinished(close);
  const commands = PAGES.flatMap(
    (page) =>
      examplesIn(page, "sh")
        .join("")
        .match(/^throttle watch .*/gm) ?? [],
  );
  for (const command of commands) {
    const args = command.replace("http://localhost:8000", new URL(url).origin).split(" ").slice(1);
    const { code, stderr } = await cli().run(...args, "--interval", 0.05, "--scrapes", 2);
    expect(code, `${command}\n${stderr}`).toBe(0);
  }
});

test("every period in the manual's table is accepted", async () => {
  const periods = [...read("docs/budgets.md").matchAll(/^\| `(\{.*\})`/gm)].map(([, period]) => period);
  const yaml = `budgets:\n${periods.map((period, index) => `  b${index}: { amount: 1, period: ${period} }`).join("\n")}`;
  expect((await cli({ yaml }).json("config", "apply")).budgets).toHaveLength(5);
});

test("the manual's prompts file is read", async () => {
  const { url, calls } = await mockServer();
  const prompts = temporaryFile("prompts.jsonl", examplesIn("docs/workloads.md", "jsonl prompts.jsonl")[0]);
  await cli().json(
    "cost",
    "--url",
    url,
    "--gpu-hourly-rate",
    1,
    "--prompts",
    prompts,
    "--num-requests",
    2,
    "--warmup",
    0,
  );
  expect(calls.map(({ json }) => json.messages.length)).toEqual([1, 2]);
});

test.each(["README.md", ...PAGES])("the links in %s lead somewhere", (page) => {
  const broken = [...read(page).matchAll(/]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return anchor && !new RegExp(`^#+ ${anchor.replaceAll("-", ".")}$`, "mi").test(read(target));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
