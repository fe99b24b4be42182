import { cli } from "../../../fixtures/support/cli.ts";
import { PLANTED } from "../../../fixtures/support/echoes.ts";

const APIS = ["openai", "anthropic", "gemini", "bedrock"];

/** The built command, with the planted secret in its vault and a paid pool for each protocol at `provider`. */
export async function teamServer({ provider, database, prices }) {
  const pool = (api) =>
    `  ${api}: { protocol: ${api}, paid: true, accounts: [{ url: "${provider.url}", key: "vault:shared" }] }\n`;
  const env = { PLANTED, ...(database && { THROTTLE_LEDGER: database }) };
  const throttle = cli({ yaml: `${prices}pools:\n${APIS.map(pool).join("")}`, env });
  const stored = await throttle.run("vault", "set", "shared", "--from-env", "PLANTED");
  if (stored.code !== 0) throw new Error(stored.stderr);
  // From here on, only the vault has it.
  delete env.PLANTED;
  const keyFor = (person, ...flags) => throttle.json("key", "create", "--person", person, ...flags);
  return { ...throttle, stored, keyFor };
}
