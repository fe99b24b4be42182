import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http2";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { answerAny } from "../../fixtures/support/any-protocol.ts";
import { cli, ROOT } from "../../fixtures/support/cli.ts";
import { mockServer } from "../../fixtures/support/mock-server.ts";
import { FRAMES_TYPE, frame } from "../../fixtures/wires/index.ts";
import { examplesIn } from "./examples.ts";

const run = {
  traceId: "t",
  foundationModel: "amazon.nova-pro-v1:0",
  metadata: { usage: { inputTokens: 5, outputTokens: 5 } },
};
const AGENT_TURN = Buffer.concat([
  ...["modelInvocationInput", "modelInvocationOutput"].map((part) =>
    frame("trace", { trace: { orchestrationTrace: { [part]: run } } }),
  ),
  frame("chunk", { bytes: Buffer.from("Hello").toString("base64") }),
]);

function reply(call) {
  if (call.url.startsWith("/agents/"))
    return call.response.writeHead(200, { "content-type": FRAMES_TYPE }).end(AGENT_TURN);
  return call.url.startsWith("/runtimes/") ? call.response.end("Hello") : answerAny(call);
}

/** Runs a program with every SDK pointed at a mock, and a ledger of its own. */
async function runExample(source) {
  const { url } = await mockServer(reply);
  const root = url.replace("/v1", "");
  const http2 = createServer(async (request, response) =>
    reply({ url: request.url, json: await json(request), response }),
  );
  await once(http2.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http2.close());
  const { home, json: throttle } = cli();
  const env = {
    THROTTLE_HOME: home,
    ...Object.fromEntries(
      ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"].map(
        (name) => [name, "made-up"],
      ),
    ),
    OPENAI_BASE_URL: url,
    ANTHROPIC_BASE_URL: root,
    GOOGLE_GEMINI_BASE_URL: root,
    AWS_REGION: "us-east-1",
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_ENDPOINT_URL: `http://127.0.0.1:${http2.address().port}`,
    AWS_ENDPOINT_URL_BEDROCK_AGENTCORE: root,
  };
  const args = ["--input-type=module", "-e", source];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: `${ROOT}/validation`, env });
  return { stdout, records: await throttle("requests") };
}

const EXAMPLES = examplesIn("docs/sdk.md", "js");

test.each([
  [0, ["estimated"]],
  [1, Array(4).fill("estimated")],
  [2, ["unknown", "estimated"]],
])("the SDK manual's example %i prints what it says, and the command shows its calls", async (index, states) => {
  const { stdout, records } = await runExample(EXAMPLES[index]);
  const promised = [...EXAMPLES[index].matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect([stdout, records.map(({ cost }) => cost.state), EXAMPLES.length]).toEqual([promised.join(""), states, 3]);
});

test("a program that never closes Throttle still ends, with its cost written", async () => {
  const { records } = await runExample(EXAMPLES[0].replace("await throttle.close();", ""));
  expect(records).toMatchObject([{ outcome: "completed", cost: { usd: "0.00055" } }]);
});
