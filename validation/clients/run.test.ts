import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { awsSignature } from "../../fixtures/support/aws-signature.ts";
import { cli } from "../../fixtures/support/cli.ts";
import { CACHE } from "../support/processes.ts";
import { AWS_DUMMIES, COST, KEY, mockProvider, PRICES, SEEN, skipWithoutPython } from "./test-support/provider.ts";

const CHILD = [
  "--import",
  createRequire(import.meta.url).resolve("tsx"),
  fileURLToPath(new URL("child.ts", import.meta.url)),
];
const BEDROCK = "@aws-sdk/client-bedrock-runtime";

const openai = ({ url }) => ({ OPENAI_API_KEY: KEY, OPENAI_BASE_URL: url });
const anthropic = ({ root }) => ({ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: root });
const anthropicToken = ({ root }) => ({ ANTHROPIC_AUTH_TOKEN: KEY, ANTHROPIC_BASE_URL: root });
const gemini = ({ root }) => ({ GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: root });
const aws = ({ root }) => ({ AWS_REGION: "eu-west-1", AWS_ENDPOINT_URL_BEDROCK_RUNTIME: root });
const awsToken = (provider) => ({ ...aws(provider), AWS_BEARER_TOKEN_BEDROCK: KEY });
const BEARER = { authorization: `Bearer ${KEY}` };

/** Runs a client that has only its environment to go on, and checks its replies and their cost. */
async function underRun(driver, name, environmentFor) {
  const provider = await mockProvider();
  const env = { XDG_CACHE_HOME: `${CACHE}/..`, ...AWS_DUMMIES, ...environmentFor(provider) };
  const { run, json } = cli({ yaml: PRICES, env });
  const { code, stdout, stderr } = await run("run", "--budget", "$2", "--", process.execPath, ...CHILD, driver, name);
  expect(code, stderr).toBe(0);
  const child = JSON.parse(stdout);
  expect([child.seen, await json("requests")]).toMatchObject([
    [SEEN, SEEN],
    [{ cost: COST }, { cost: COST }],
  ]);
  expect(JSON.stringify(provider.calls.map(({ url, headers }) => [url, headers]))).not.toContain("throttle-run-");
  return { calls: provider.calls, printed: stdout + stderr };
}

test.for([
  ["openai, responses", "OPENAI_API_KEY", "openai", openai, BEARER],
  ["@anthropic-ai/sdk", "ANTHROPIC_API_KEY", "anthropic", anthropic, { "x-api-key": KEY }],
  ["@anthropic-ai/sdk", "ANTHROPIC_AUTH_TOKEN", "anthropic", anthropicToken, BEARER],
  ["@google/genai", "GEMINI_API_KEY", "gemini", gemini, { "x-goog-api-key": KEY }],
  [`${BEDROCK}, bearer token`, "AWS_BEARER_TOKEN_BEDROCK", "bedrock", awsToken, BEARER],
  ["ai with @ai-sdk/anthropic", "ANTHROPIC_API_KEY", "vercel", anthropic, { "x-api-key": KEY }],
  ["Python openai, chat", "OPENAI_API_KEY", "python", openai, BEARER],
  ["Python anthropic", "ANTHROPIC_API_KEY", "python", anthropic, { "x-api-key": KEY }],
])("%s is governed, and %s reaches the provider and not the child", async (row, context) => {
  const [name, , driver, environmentFor, headers] = row;
  skipWithoutPython(context, name);
  const { calls, printed } = await underRun(driver, name, environmentFor);
  expect(calls).toMatchObject([{ headers }, { headers }]);
  expect(printed).not.toContain(KEY);
});

test("with AWS access keys, each call reaches Bedrock with the signature that AWS's own signer gives it", async () => {
  const { calls } = await underRun("bedrock", `${BEDROCK}, SigV4`, aws);
  const credentials = {
    accessKeyId: AWS_DUMMIES.AWS_ACCESS_KEY_ID,
    secretAccessKey: AWS_DUMMIES.AWS_SECRET_ACCESS_KEY,
  };
  expect(calls).toHaveLength(2);
  for (const call of calls) expect(call.headers.authorization).toBe(await awsSignature(call, credentials, "eu-west-1"));
});
