import { answerAny } from "../../../fixtures/support/any-protocol.ts";
import { mockServer } from "../../../fixtures/support/mock-server.ts";
import { MODEL, TOOL } from "../client.ts";
import { hasPythonPackages } from "../python-packages.ts";

export const KEY = "CANARY0123456789";
export const PRICES = `prices:\n  ${MODEL}: { input: 3, cache-read: 0.3, output: 15 }\n`;
/** With these the AWS SDK never looks for credentials of its own. */
export const AWS_DUMMIES = {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_ACCESS_KEY_ID: "AKIADUMMY",
  AWS_SECRET_ACCESS_KEY: "dummy-secret",
};

const tool = { name: TOOL.name, input: { city: "Oslo" } };
export const ANSWER = { pieces: ["Let me ", "look ☂"], tool, usage: { input: 70, cacheRead: 30, output: 20 } };
export const SEEN = { text: "Let me look ☂", tool, usage: { input: 100, output: 20 } };
/** 70 tokens at $3, 30 at $0.30 and 20 at $15 a million. */
export const COST = { state: "estimated", usd: "0.000519" };

export async function mockProvider(answer = () => ANSWER) {
  const provider = await mockServer((call) => answerAny(call, answer(call)));
  return { ...provider, root: `http://127.0.0.1:${provider.port}` };
}

export function skipWithoutPython({ skip }, name) {
  const missing = name.startsWith("Python") && !hasPythonPackages() && process.env.CI !== "true";
  skip(missing, "needs: npm run clients:install");
}
