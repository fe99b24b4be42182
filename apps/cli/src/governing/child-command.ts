import { basename } from "node:path";

/** Codex takes no base URL from the environment, and would otherwise spend outside the budget. */
export function childCommand([program = "", ...args]: readonly string[], gatewayUrl: string): string[] {
  const isCodex = /^codex(\.(exe|cmd))?$/i.test(basename(program));
  return [program, ...(isCodex ? ["-c", `openai_base_url=${gatewayUrl}/v1`] : []), ...args];
}
