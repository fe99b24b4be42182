import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/processes.ts";

/** The fenced blocks of one language in a page, in order. */
export function examplesIn(page: string, language: string): string[] {
  const fenced = new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\``, "gm");
  return [...readFileSync(join(ROOT, page), "utf8").matchAll(fenced)].map(([, body = ""]) => body);
}
