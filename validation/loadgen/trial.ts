import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, startService } from "../support/processes.ts";
import { SCENARIOS, type ScenarioName, type Seen } from "./scenarios.ts";
import type { Job, Tool } from "./tools.ts";

export const [TOOL_CORE, MOCK_CORE] = ["0", "1"];

export interface Trial {
  mock: Seen;
  /** As the tool reported it. */
  medianTtftMs: number;
  /** Of Throttle only. */
  peakMegabytes: number;
}

export interface Settings extends Pick<Job, "length"> {
  workers?: number;
  cores?: string;
  profile?: string;
}

/** One run of one tool against a fresh mock. It counts only if the tool found every reply valid. */
export async function trial(tool: Tool, scenario: ScenarioName, settings: Settings): Promise<Trial> {
  const { length, workers = 1, cores = TOOL_CORE, profile } = settings;
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const script = join(import.meta.dirname, "mock.ts");
  const mock = await startService([process.execPath, ...process.execArgv, script, `${port}`, scenario], url);
  const folder = mkdtempSync(join(tmpdir(), "loadgen-"));
  try {
    const command = tool.command({ ...SCENARIOS[scenario], url, length, workers, profile });
    const env = {
      PATH: process.env.PATH,
      HOME: folder,
      HF_HUB_DISABLE_TELEMETRY: "1",
      ...tool.env,
    };
    // `timeout` ends the whole process group, and so leaves none of a peer's workers behind.
    const limit = ["--signal=KILL", `${"seconds" in length ? length.seconds + 120 : 600}`];
    const run = spawnSync("timeout", [...limit, "taskset", "-c", cores, ...command], {
      cwd: folder,
      env,
      encoding: "utf8",
    });
    const read = (file: string): string | undefined =>
      existsSync(join(folder, file)) ? readFileSync(join(folder, file), "utf8") : undefined;
    const result = read(tool.file);
    const figures = result === undefined ? undefined : tool.read(result);
    if (figures?.failed !== 0 || !(figures.valid > 0))
      throw new Error(`${tool.name} failed: ${JSON.stringify(figures)}\n${(run.stdout + run.stderr).slice(-2000)}`);
    const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(read("process-status.txt") ?? "")?.[1]);
    const seen = (await (await fetch(url)).json()) as Seen;
    return { mock: seen, medianTtftMs: figures.medianTtftMs, peakMegabytes: (kibibytes * 1024) / 1e6 };
  } finally {
    await mock.stop();
    rmSync(folder, { recursive: true });
  }
}
