import { execFile } from "node:child_process";
import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

export interface Endpoint {
  url: string;
  headers: Record<string, string>;
  /** A file with a key on each line. Each request takes one at random, or the next in order after line `from`. */
  keys?: { file: string; from?: number };
}

export interface WrkResult {
  requests: number;
  seconds: number;
  p50Ms: number;
  p99Ms: number;
}

const SCRIPT = `
wrk.method = "POST"
wrk.body = io.open(os.getenv("BODY_FILE")):read("*a")
if os.getenv("KEYS_FILE") then
  local keys, at, head, tail = {}, tonumber(os.getenv("KEYS_FROM"))
  function init()
    for key in io.lines(os.getenv("KEYS_FILE")) do keys[#keys + 1] = key end
    math.randomseed(tonumber(os.getenv("SEED")))
    wrk.headers.authorization = "Bearer @"
    head, tail = wrk.format():match("^(.-)@(.*)$")
  end
  function request()
    at = at and at % #keys + 1
    return head .. keys[at or math.random(#keys)] .. tail
  end
end
function done(summary, latency)
  local e = summary.errors
  print(string.format('{"requests":%d,"seconds":%f,"p50Ms":%f,"p99Ms":%f,"errors":%d}', summary.requests,
    summary.duration / 1e6, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    e.connect + e.read + e.write + e.status + e.timeout))
end`;

/** Posts one body in a closed loop. Any error fails the run, since a refusal is quicker than an answer. */
export async function wrk(
  { url, headers, keys }: Endpoint,
  body: string,
  load: { connections: number; seconds: number },
  folder: string,
): Promise<WrkResult> {
  const [script, bodyFile] = [join(folder, "post.lua"), join(folder, "body.json")];
  writeFileSync(script, SCRIPT);
  writeFileSync(bodyFile, body);
  const headerFlags = Object.entries(headers).flatMap(([name, value]) => ["-H", `${name}: ${value}`]);
  const flags = [
    "-t1",
    `-c${load.connections}`,
    `-d${load.seconds}s`,
    "--timeout",
    "30s",
    "-s",
    script,
    ...headerFlags,
  ];
  const { stdout } = await promisify(execFile)("wrk", [...flags, url], {
    env: {
      ...process.env,
      BODY_FILE: bodyFile,
      KEYS_FILE: keys?.file,
      KEYS_FROM: `${keys?.from}`,
      SEED: `${randomInt(2 ** 31)}`,
    },
  });
  const result: WrkResult & { errors: number } = JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
  if (result.errors > 0 || result.requests === 0)
    throw new Error(`${url} failed ${result.errors} of ${result.requests} requests.`);
  return result;
}
