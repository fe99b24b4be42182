import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { expect, onTestFinished, test, vi } from "vitest";
import { certificate } from "../../fixtures/support/certificates.ts";
import { chat } from "../../fixtures/support/cli.ts";
import { PLANTED } from "../../fixtures/support/echoes.ts";
import { CLIENTS as anthropic } from "../clients/drivers/anthropic.ts";
import { CLIENTS as bedrock } from "../clients/drivers/bedrock.ts";
import { CLIENTS as gemini } from "../clients/drivers/gemini.ts";
import { CLIENTS as openai } from "../clients/drivers/openai.ts";
import { AWS_DUMMIES, mockProvider, PRICES, SEEN } from "../clients/test-support/provider.ts";
import { teamServer } from "./test-support/team-server.ts";

for (const [name, value] of Object.entries(AWS_DUMMIES)) vi.stubEnv(name, value);

test("the official clients work with a Throttle key, and the provider sees only the pool's", {
  timeout: 120_000,
}, async () => {
  const provider = await mockProvider();
  const server = await teamServer({ provider, prices: PRICES });
  const { certFile, keyFile, ca } = certificate();
  const secure = await server.proxy("--tls-cert", certFile, "--tls-key", keyFile);
  await expect.poll(() => secure.output.stderr).toMatch(/needs a Throttle key, and there is none/);
  const [{ key }, plain] = await Promise.all([server.keyFor("ana"), server.proxy()]);
  const usual = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ connect: { ca } }));
  onTestFinished(() => setGlobalDispatcher(usual));

  expect(secure.url).toMatch(/^https:/);
  for (const [{ url }, clients] of [
    [plain, [...openai, ...anthropic, ...gemini, ...bedrock]],
    [secure, [...openai, ...anthropic, ...gemini]],
  ]) {
    for (const { name, ask } of clients)
      expect([await ask(false, { url, key }), await ask(true, { url, key })], name).toEqual([SEEN, SEEN]);
  }
  expect((await chat(secure.baseUrl)).status).toBe(401);
  const sent = provider.calls.map(({ url, headers }) => url + JSON.stringify(headers));
  expect(sent.filter((text) => text.includes(key) || !text.includes(PLANTED))).toEqual([]);
});

test("run spends a secret from the vault, and its child never has it", { timeout: 60_000 }, async () => {
  const provider = await mockProvider();
  const server = await teamServer({ provider, prices: PRICES });
  const program = `const { OPENAI_BASE_URL: url, OPENAI_API_KEY: key } = process.env;
    const init = { method: "POST", headers: { authorization: "Bearer " + key }, body: '{"model":"m","messages":[]}' };
    fetch(url + "/chat/completions", init).then(({ status }) => console.log(status, JSON.stringify(process.env)));`;
  const { stdout } = await server.run("run", "--budget", "$1", "--", process.execPath, "-e", program);
  expect([stdout.slice(0, 3), stdout.includes(PLANTED), provider.calls[0].headers.authorization]).toEqual([
    "200",
    false,
    `Bearer ${PLANTED}`,
  ]);
});
