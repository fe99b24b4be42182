import { expect, test } from "vitest";
import { chat, cli } from "../../../../fixtures/support/cli.ts";
import { answer, mockServer } from "../../../../fixtures/support/mock-server.ts";

const PAGE_CHARACTERS = 64;

/** A server with a prefix cache, and four characters to a token. `seen` has each call's input, cached and output tokens. */
async function cachingServer() {
  const prefixes = new Set();
  const seen = [];
  const server = await mockServer((call) => {
    const text = call.json.messages.map(({ content }) => content).join("");
    let cached_tokens = 0;
    for (let end = PAGE_CHARACTERS; end <= text.length; end += PAGE_CHARACTERS) {
      if (prefixes.has(text.slice(0, end))) cached_tokens = end / 4;
      prefixes.add(text.slice(0, end));
    }
    const [prompt_tokens, completion_tokens] = [Math.ceil(text.length / 4), call.json.max_tokens];
    seen.push([prompt_tokens, cached_tokens, completion_tokens]);
    const total_tokens = prompt_tokens + completion_tokens;
    answer(call, { prompt_tokens, completion_tokens, total_tokens, prompt_tokens_details: { cached_tokens } });
  });
  const throttle = cli();
  const smoke = async (line) => {
    seen.length = 0;
    await throttle.json(
      "smoke",
      "--url",
      server.url,
      "--gpu-hourly-rate",
      1,
      ...`--warmup-requests 0 ${line}`.split(" "),
    );
    return [...seen];
  };
  return { ...server, throttle, seen, smoke };
}

const hits = (seen) => seen.filter(([, cached]) => cached > 0).length;

test("a second run with the same seed finds nothing in a prefix cache, and does the same work (L9)", async () => {
  const { smoke } = await cachingServer();
  const line = "--concurrency 1 --blocks 2 --seed 7";
  const [first, second] = [await smoke(line), await smoke(line)];
  expect([first.length, hits(first)]).toEqual([16, 0]);
  expect(second).toEqual(first);
  // The same server does serve the second block, when it is meant to.
  expect(hits(await smoke(`${line} --warm-cache`))).toBe(8);
});

test("four worker threads send forty different prefixes (L10)", async () => {
  const { smoke } = await cachingServer();
  const seen = await smoke("--input-tokens 100 --workers 4 --concurrency 4 --requests-per-block 40");
  expect([seen.length, hits(seen)]).toEqual([40, 0]);
});

test("calls through the gateway are replayed with their lengths and cache reads, and none of their text", async () => {
  const { url, calls, throttle, seen, smoke } = await cachingServer();
  const { baseUrl } = await throttle.proxy("--backend-url", url);
  for (const turn of [1, 2, 3]) {
    for (const [user, word] of ["Ann ", "Bob "].entries()) {
      const messages = [{ role: "user", content: word.repeat(turn * (64 * user + 96) + 10) }];
      await (await chat(baseUrl, { messages, max_tokens: 10 * turn + user })).text();
    }
  }
  await expect.poll(async () => (await throttle.json("requests")).filter(({ usage }) => usage).length).toBe(6);
  const recorded = [...seen];
  expect(hits(recorded)).toBe(4);
  expect(await smoke("--replay-ledger --concurrency 1 --requests-per-block 6")).toEqual(recorded);
  expect(calls.slice(6).filter(({ body }) => /Ann|Bob/.test(body))).toEqual([]);
});
