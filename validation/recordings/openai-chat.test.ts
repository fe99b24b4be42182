import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openaiChat } from "@throttle/protocols";
import { describe, expect, test } from "vitest";
import { testGateway } from "../../apps/proxy/src/test-support/test-gateway.ts";
import { ROOT } from "../support/processes.ts";

const FOLDER = join(ROOT, "../shared/data/recordings/openai-chat");
const names = existsSync(FOLDER) ? readdirSync(FOLDER) : [];

describe.skipIf(names.length === 0 && !existsSync(join(ROOT, "../shared")))(
  "recorded provider replies (needs ../shared/data)",
  () => {
    test("are there", () => expect(names).not.toEqual([]));

    test.each(names)("%s passes unchanged, and gives its usage", async (name) => {
      const { request, response, expected } = JSON.parse(readFileSync(join(FOLDER, name), "utf8"));
      const replay = (call) =>
        call.response
          .writeHead(response.status, { "content-type": response.headers["content-type"] })
          .end(response.body);
      const { chat, ended } = await testGateway(replay, { dollars: null });
      const reply = await chat({ ...request.body, model: "m", stream_options: { include_usage: true } });
      expect([reply.status, await reply.text()]).toEqual([response.status, response.body]);
      const [{ usage, servedModel, cost }] = await ended();
      if (expected === null)
        return expect([usage, cost.state]).toEqual([undefined, response.status === 200 ? "unknown" : "settled"]);
      const { model, webSearches, ...counts } = expected;
      expect([servedModel, usage]).toEqual([model, counts]);

      // A search adds input on the server. One recording's long prompt was replaced by a placeholder.
      const body = JSON.stringify(request.body);
      if (webSearches || body.includes("<MASSIVE_TEXT>")) return;
      const input = usage.inputUncached + usage.cacheRead + usage.cacheWrite5m;
      expect(openaiChat.readRequest(Buffer.from(body)).request.maxInputTokens).toBeGreaterThanOrEqual(input);
    });
  },
);
