import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { connect as connectHttp2 } from "node:http2";
import { Agent as SecureAgent, request as secureRequest } from "node:https";
import { connect } from "node:net";
import { connect as connectTls } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { certificate } from "../../../fixtures/support/certificates.ts";
import { answer } from "../../../fixtures/support/mock-server.ts";
import { startGateway } from "./index.ts";
import { testGateway } from "./test-support/test-gateway.ts";

const BODY = JSON.stringify({ model: "m", messages: [], max_tokens: 5 });
const PATH = "/v1/chat/completions";
const KEY = { authorization: "Bearer run-key" };

async function listening(options) {
  const started = await testGateway(answer, { run: { key: "run-key" }, ...options });
  const at = { host: "127.0.0.1", port: Number(new URL(started.gateway.url).port) };
  async function send(headers, more) {
    const asking = { ...at, path: PATH, method: "POST", headers, agent: false, ca: options.tls?.ca, ...more };
    const [reply] = await once((options.tls ? secureRequest : request)(asking).end(BODY), "response");
    await once(reply.resume(), "end");
    return reply.statusCode;
  }
  return { ...started, at, send };
}

const closing = (socket) =>
  new Promise((resolve) =>
    socket
      .on("error", () => {})
      .once("close", resolve)
      .resume(),
  );

test("it will not listen off loopback in the clear, or on a port in use", async () => {
  const { ledger, upstream } = await testGateway();
  await expect(startGateway({ ledger, pools: [], host: "0.0.0.0" })).rejects.toThrow(/--tls-cert.*--behind-tls-proxy/);
  await expect(startGateway({ ledger, pools: [], port: upstream.port })).rejects.toThrow(/is in use.*--port/);
});

test("behind a proxy any Host is served, and a foreign Origin is not", async () => {
  const { send } = await listening({ host: "0.0.0.0", behindTlsProxy: true });
  const host = "llm.example";
  expect([
    await send({ host }),
    await send({ ...KEY, host }),
    await send({ ...KEY, host, origin: `https://${host}` }),
  ]).toEqual([401, 200, 403]);
});

test("over TLS it speaks HTTP/1.1 and HTTP/2, and outlives a client that speaks neither", async () => {
  const tls = certificate();
  const { send, gateway, at } = await listening({ tls });
  await closing(connect(at).end("GET / HTTP/1.1\r\n\r\n"));
  expect([await send({}), await send(KEY)]).toEqual([401, 200]);
  const session = connectHttp2(gateway.url, { ca: tls.ca });
  onTestFinished(() => session.destroy());
  const [headers] = await once(
    session
      .request({ ":method": "POST", ":path": PATH, ...KEY })
      .end(BODY)
      .resume(),
    "response",
  );
  expect([session.alpnProtocol, headers[":status"]]).toEqual(["h2", 200]);
  const silent = closing(connect(at));
  await Promise.all([gateway.close(), silent]);
});

test("a bad pair is refused with its cause", async () => {
  const { ledger } = await testGateway();
  const good = certificate();
  for (const [tls, cause] of [
    [{ ...good, certFile: `${good.certFile}.gone` }, /Cannot read .*--tls-cert \(ENOENT\)/],
    [{ ...good, certFile: good.keyFile }, /is not a PEM certificate/],
    [{ ...good, keyFile: good.certFile }, /is not a PEM private key/],
    [{ ...good, keyFile: certificate().keyFile }, /is not the key of/],
    [certificate({ until: "20210101000000Z" }), /expired on Jan +1 .*2021/],
    [certificate({ from: "20980101000000Z" }), /not valid until/],
  ]) {
    await expect(startGateway({ ledger, pools: [], tls })).rejects.toThrow(cause);
  }
});

test("a renewed certificate is taken up, and half of one is not", async () => {
  const [old, renewed] = [certificate({ name: "old" }), certificate({ name: "renewed" })];
  const { at, warnings } = await listening({ tls: { ...old, checkEveryMs: 10 } });
  const served = async () => {
    const socket = connectTls({ ...at, ca: [old.ca, renewed.ca] });
    await once(socket, "secureConnect");
    const { CN } = socket.getPeerCertificate().subject;
    socket.destroy();
    return CN;
  };
  copyFileSync(renewed.certFile, old.certFile);
  await expect.poll(() => warnings.join()).toMatch(/is not the key of.*keeps the certificate/);
  expect(await served()).toBe("old");
  copyFileSync(renewed.keyFile, old.keyFile);
  await expect.poll(served).toBe("renewed");
});

test("a caller with no key is refused before it has sent its body", async () => {
  const { at } = await listening({});
  const asking = request({
    ...at,
    path: PATH,
    method: "POST",
    headers: { "content-length": 40_000_000 },
    agent: false,
  });
  asking.on("error", () => {}).flushHeaders();
  expect((await once(asking, "response"))[0].statusCode).toBe(401);
  asking.destroy();
});

test.each([false, true])(
  "a connection that shows no key is closed, and one that did stays (TLS: %s)",
  async (secure) => {
    const tls = secure ? certificate() : undefined;
    const { at, send } = await listening({ tls, strangers: { forMs: 700, most: 10 } });
    const agent = new (secure ? SecureAgent : Agent)({ keepAlive: true });
    onTestFinished(() => agent.destroy());
    await send(KEY, { agent });
    const dial = () => (tls ? connectTls({ ...at, ca: tls.ca }) : connect(at));
    const slow = dial();
    slow.write("POST / HTTP/1.1\r\nhost: localhost\r\n");
    await Promise.all([connect(at), dial(), slow].map(closing));
    expect(Object.values(agent.freeSockets).flat()).toMatchObject([{ destroyed: false }]);
  },
);

test("when connections without a key are too many, the oldest makes way for a caller", async () => {
  const { at, send } = await listening({ strangers: { forMs: 600_000, most: 1 } });
  const idle = connect(at);
  await once(idle, "connect");
  expect((await Promise.all([send(KEY), closing(idle)]))[0]).toBe(200);
});
