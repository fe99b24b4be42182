import { serverUrlSchema } from "@throttle/protocols";
import { expect, test } from "vitest";
import { exposesCredential, poolOf, poolsSchema } from "./index.ts";

const faultOf = (account, paid = "true") =>
  poolsSchema.safeParse({ p: { paid, accounts: [account] } }).error?.issues[0].message;

test.each([{ key: "env:A" }, { key: "vault:a" }, { key: "aws:env" }, { query: "?key=abc" }])(
  "an account with %j needs paid: true, and https:// off loopback unless it says otherwise",
  ({ query = "", ...account }) => {
    const at = (origin) => ({ ...account, url: `${origin}/v1${query}` });
    expect(faultOf(at("https://gpu.example"), "false")).toMatch(/paid: true/);
    expect(faultOf(at("http://gpu.example"))).toMatch(/allow-insecure-http/);
    expect(faultOf({ ...at("http://gpu.example"), "allow-insecure-http": "true" })).toBeUndefined();
    expect(faultOf(at("http://127.0.0.1:8000"))).toBeUndefined();
  },
);

test("a pool made from a flag or the environment is held to the same rule", () => {
  const url = serverUrlSchema.parse("http://gpu.example");
  const exposes = (account) => exposesCredential(poolOf("p", { url, billing: "self-hosted", ...account }).accounts[0]);
  expect([{ keyEnv: "A" }, { keyEnv: "A", allowsInsecureHttp: true }, {}].map(exposes)).toEqual([true, false, false]);
});
