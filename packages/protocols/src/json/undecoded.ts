/**
 * Parses UTF-8 JSON that was read as Latin-1, because decoding a large body takes longer than parsing it. JSON's
 * structure is ASCII, so it survives. Undefined means that the text is not JSON.
 */
export function parseUndecoded(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Decodes one string out of `parseUndecoded`. One that was written with \u escapes is already decoded. */
export function decoded(undecoded: string): string {
  if (!/[\x80-\xff]/.test(undecoded) || /[^\0-\xff]/.test(undecoded)) return undecoded;
  const text = Buffer.from(undecoded, "latin1").toString("utf8");
  return text.includes("\ufffd") ? undecoded : text;
}
