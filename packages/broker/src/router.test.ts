import { expect, test } from "vitest";
import { poolsSchema, Router } from "./index.ts";

const account = (name, extra = {}) => ({ name, url: "http://127.0.0.1:8000", ...extra });
const router = (pools) => new Router(poolsSchema.parse(pools));

test("a pool that lists the model comes before one that takes all", () => {
  const pools = router({
    rest: { accounts: [account("a")] },
    paid: { models: ["gpt-*", "org/m.1"], accounts: [account("b")] },
  });
  const models = ["gpt-5", "gpt-x/y", "org/m.1", "org/mx1", "my-gpt-5"];
  expect(models.map((model) => pools.route("openai", model).account.pool)).toEqual([
    "paid",
    "paid",
    "paid",
    "rest",
    "rest",
  ]);
});

test("a model that no pool takes has no route", () => {
  expect(router({ paid: { models: ["gpt-*"], accounts: [account("a")] } }).route("openai", "other")).toEqual({
    kind: "no-pool",
  });
});

test("accounts fill in order, and a release makes room", () => {
  const pools = router({ p: { accounts: ["a", "b"].map((name) => account(name, { "max-in-flight": "1" })) } });
  const [first, second, third] = [1, 2, 3].map(() => pools.route("openai", "m"));
  expect([first.account.name, second.account.name, third]).toEqual(["a", "b", { kind: "pool-full", pool: "p" }]);
  first.release();
  expect(pools.route("openai", "m").account.name).toBe("a");
});

test("a metered key is spent only in a paid pool", () => {
  const accounts = [account("a", { key: "env:KEY" })];
  expect(poolsSchema.safeParse({ p: { accounts } }).error.issues[0].message).toContain("paid: true");
  expect(poolsSchema.parse({ p: { paid: "true", accounts } })[0].accounts[0].keyEnv).toBe("KEY");
});

test.each([
  ["http://localhost:8000", "http://localhost:8000/v1"],
  ["http://localhost:8000/v1/", "http://localhost:8000/v1"],
  ["HTTP://LOCALHOST:8000/v1/chat/completions", "http://localhost:8000/v1"],
  ["https://example.com/openai/v1?key=secret", "https://example.com/openai/v1"],
])("%s is the server at %s", (url, display) => {
  expect(poolsSchema.parse({ p: { paid: "true", accounts: [{ url }] } })[0].accounts[0].url.display).toBe(display);
});
