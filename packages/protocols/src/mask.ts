/** Anything shorter is a placeholder such as `ollama`, and also an ordinary word. */
const SHORTEST_IN_ERRORS = 8;
/** In an answer, only text too long to be there by chance is taken for the key. */
const SHORTEST_IN_ANSWERS = 20;

/** Stars out credentials that a server echoes. The length stays the same, so a Content-Length stays true. */
export function mask(bytes: Buffer, secrets: readonly string[], within: "error" | "answer"): Buffer {
  const shortest = within === "error" ? SHORTEST_IN_ERRORS : SHORTEST_IN_ANSWERS;
  let masked = bytes;
  for (const secret of secrets) {
    if (secret.length < shortest) continue;
    for (let at = masked.indexOf(secret); at !== -1; at = masked.indexOf(secret, at + 1)) {
      if (masked === bytes) masked = Buffer.from(bytes);
      masked.fill("*", at, at + Buffer.byteLength(secret));
    }
  }
  return masked;
}

/** The values of a URL's query that may be credentials, as written and as decoded. */
export function querySecrets(query: string): string[] {
  if (query === "") return [];
  const values = [...new URLSearchParams(query)].filter(([name]) => /key|token|secret|sig|auth|code/i.test(name));
  return values.flatMap(([, value]) => [value, encodeURIComponent(value)]);
}
