import { hostname } from "node:os";
import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { answer, mockServer } from "../../../../fixtures/support/mock-server.ts";

const RATE = ["--gpu-hourly-rate", "1.50"];

test("a past check is summarised as it was when measured, with no traffic", async () => {
  const { url, calls, gets } = await mockServer();
  const { run, json } = cli();
  expect(await run("check", "--history", "--share")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no check to share"),
  });
  const check = ["check", "--url", url, ...RATE, "--share", "--metric", "input"];
  const first = await json(...check, "--config", "gpu=L4");
  const second = await json(...check, "--config", "gpu=H100");
  const { stdout } = await run(...check, "--config", "gpu=H100");
  expect(second.share).toMatch(/^### .* input tokens[\s\S]*NOT CALIBRATED[\s\S]*`config.gpu`: `L4` to `H100`/);

  const sent = calls.length + gets.length;
  expect(await json("check", "--share-id", second.id)).toEqual({ id: second.id, share: second.share });
  expect((await json("check", "--history", "--share-id", first.id)).share).toContain("No earlier check");
  expect((await run("check", "--history", "--share")).stdout).toBe(stdout.slice(stdout.indexOf("### ")));
  expect(await run("check", "--share-id", "nope")).toMatchObject({ code: 2, stderr: expect.stringContaining("nope") });
  expect(calls.length + gets.length).toBe(sent);
});

test("the summary has no address, path or key, and typed text cannot become markup", async () => {
  const model = { id: "/home/ann/tiny.gguf", owned_by: "llm.corp.internal" };
  const { url } = await mockServer(answer, { models: [model] });
  const { json } = cli({ env: { KEY: "opensesame" } });
  const config = ["a=opensesame", `b=on ${hostname()}`, "c=hf_abcdefghijklmnopq", "10.0.0.7=d", "e=` @ann <b>\n# x"];
  const flags = ["--api-key-env", "KEY", "--label", url, ...config.flatMap((setting) => ["--config", setting])];
  const { share } = await json("check", "--url", url, ...RATE, "--share", ...flags);
  expect(share).not.toMatch(/127\.0|http|home|corp|opensesame|hf_|10\.0\.0/);
  expect(share).toMatch(/Model: `tiny.gguf#\w{6}`/);
  expect(share).toContain("- `b`: `[masked]`\n- `c`: `[masked]`\n- `[masked]`: `d`\n- `e`: `? @ann <b>?# x`\n");
});
