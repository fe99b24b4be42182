import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod";

const THROTTLE = fileURLToPath(new URL("../../../apps/cli/dist/throttle.cjs", import.meta.url));

const resultSchema = z.object({
  id: z.string(),
  saved: z.boolean(),
  metric: z.string(),
  usdPerMillion: z.record(z.string(), z.object({ mean: z.number() })),
  verdict: z.string().nullable(),
  costChangePercent: z.object({ estimate: z.number() }).nullable(),
  share: z.string(),
});

export interface CheckRun {
  exitCode: number;
  /** Undefined if nothing was measured. */
  result: (z.infer<typeof resultSchema> & { file: string }) | undefined;
}

export function runCheck(flags: readonly string[]): CheckRun {
  const file = join(process.env.RUNNER_TEMP ?? tmpdir(), `throttle-check-${randomUUID()}.json`);
  const command = [THROTTLE, "check", ...flags, "--history-dir=.throttle-history", "--share", `--json=${file}`];
  // The runner obeys commands that it finds in the log, and a server's words go there. Both of the check's outputs
  // take one pipe, so that no line can arrive after the commands are switched on again.
  const resume = randomUUID();
  writeSync(1, `::stop-commands::${resume}\n`);
  const { status } = spawnSync(process.execPath, command, { stdio: ["ignore", 1, 1] });
  writeSync(1, `\n::${resume}::\n`);
  const result = existsSync(file) ? resultSchema.safeParse(JSON.parse(readFileSync(file, "utf8"))).data : undefined;
  return { exitCode: status ?? 1, result: result && { ...result, file } };
}
