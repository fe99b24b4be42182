export const DRAW = { seed: 42, first: 0, salt: undefined };

/** The first `count` conversations of a draw. */
export function take(draws, count, draw = {}) {
  const conversations = draws({ ...DRAW, ...draw });
  return Array.from({ length: count }, () => conversations.next().value);
}

export const calls = (workload, count, draw) => take(workload.conversations, count, draw).flat();
export const textOf = (call) => call.messages().reduce((text, { content }) => text + content, "");
export const tokensOf = (call) => textOf(call).split(" ").length - 1;
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** How many tokens of each call a server with a perfect prefix cache, kept in pages, would have seen before. */
export function cachedTokens(sent, pageTokens = 8) {
  const root = new Map();
  return sent.map((call) => {
    const words = textOf(call).split(" ").slice(1);
    let [node, cached] = [root, 0];
    for (let at = 0; at + pageTokens <= words.length; at += pageTokens) {
      const page = words.slice(at, at + pageTokens).join(" ");
      if (node.has(page)) cached += pageTokens;
      else node.set(page, new Map());
      node = node.get(page);
    }
    return cached;
  });
}

export async function* inPieces(text, size = 65_536) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
}
