import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { usdSchema } from "@throttle/pricing";
import { ROOT, THROTTLE } from "../support/processes.ts";
import type { Model } from "./models.ts";
import { startProvider } from "./provider.ts";

export const BUDGET_NANOS = 5e9;

/** Money is in nanodollars. */
export type AgentRun = Record<"billed" | "spent" | "held" | "calls" | "cancelled", number>;

/** Runs the agent under `throttle run --budget '$5'`, with no file and no price but the catalogue's. */
export async function runAgent(model: Model, providerCounts: boolean, seed: number): Promise<AgentRun> {
  const provider = await startProvider(model, providerCounts, seed);
  const home = mkdtempSync(join(tmpdir(), "throttle-agent-"));
  try {
    const [url, key] = model.variables;
    const agent = [
      process.execPath,
      "--import",
      "tsx",
      join(ROOT, "validation/agent/agent.ts"),
      model.wire.name,
      `${seed}`,
    ];
    const { stdout, stderr } = await promisify(execFile)(
      process.execPath,
      [THROTTLE, "run", "--json", "--budget", "$5", "--", ...agent],
      {
        cwd: ROOT,
        env: { PATH: process.env.PATH, THROTTLE_HOME: home, [url]: provider.url, [key]: "a-made-up-provider-key" },
      },
    );
    const { spentUsd, heldUsd } = JSON.parse(stdout);
    return {
      billed: provider.bill(),
      spent: Number(usdSchema.parse(spentUsd)),
      held: Number(usdSchema.parse(heldUsd)),
      calls: provider.calls(),
      cancelled: stderr.match(/^cancelled$/gm)?.length ?? 0,
    };
  } finally {
    provider.close();
    rmSync(home, { recursive: true });
  }
}
