import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/processes.ts";

const SHARED = join(ROOT, "../shared");
const FOLDER = join(SHARED, "data/recordings");

export interface Recording {
  name: string;
  protocol: string;
  source: { vendor: string };
  request: { path: string; body: Record<string, unknown> };
  response: { status: number; headers: Record<string, string> };
  bytes: Buffer;
  expected: ({ model: string } & Record<string, number>) | null;
}

export const HAS_RECORDINGS: boolean = existsSync(SHARED);

/** Providers' real replies, which are not ours to ship. */
export function readRecordings(): Recording[] {
  const names = HAS_RECORDINGS ? readdirSync(FOLDER, { recursive: true, encoding: "utf8" }) : [];
  return names
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => {
      const recording = JSON.parse(readFileSync(join(FOLDER, name), "utf8"));
      const { body, bodyBase64 } = recording.response;
      return { ...recording, name, bytes: bodyBase64 ? Buffer.from(bodyBase64, "base64") : Buffer.from(body) };
    });
}
