/**
 * Whether a model fits one of the patterns, in which `*` is any text. Members write these, so they are not made into
 * regular expressions, which a few stars can stall. Given a pattern for a model, it says whether that is no wider.
 */
export function allowsModel(patterns: readonly string[] | undefined, model: string): boolean {
  return patterns === undefined || patterns.some((pattern) => fits(pattern, model));
}

function fits(pattern: string, model: string): boolean {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === undefined) return pattern === model;
  if (!model.startsWith(first)) return false;
  let at = first.length;
  for (const part of middle) {
    const found = model.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return model.length - last.length >= at && model.endsWith(last);
}
