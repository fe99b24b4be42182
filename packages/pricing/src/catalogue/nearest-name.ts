const DATE = /[-@]\d{4}-?\d\d-?\d\d/;

/** A name's words say which line of models it is, and its numbers which version. */
function partsOf(name: string): { words: string; version: number[] } {
  const undated = name.replace(DATE, "");
  return { words: String(undated.match(/[a-z]+/g)), version: undated.match(/\d+/g)?.map(Number) ?? [] };
}

function byVersion(one: number[], other: number[]): number {
  const at = one.findIndex((number, index) => number !== other[index]);
  return at === -1 ? one.length - other.length : (one[at] ?? 0) - (other[at] ?? -1);
}

/** The same version of the same line, or else that line's newest, or else the longest name that this one extends. */
export function nearestName(given: string, names: readonly string[]): string | undefined {
  const name = given.replace(/^models\//, "");
  const wanted = partsOf(name);
  const shortestFirst = names.toSorted((one, other) => one.length - other.length);
  const line = shortestFirst.map((each) => ({ each, ...partsOf(each) })).filter(({ words }) => words === wanted.words);
  // A larger number is a date or a size.
  const versioned = line.filter(({ version }) => version.every((number) => number < 20));
  const same = line.find(({ version }) => byVersion(version, wanted.version) === 0);
  const [newest] = versioned.toSorted((one, other) => byVersion(other.version, one.version));
  return (same ?? newest)?.each ?? shortestFirst.findLast((each) => name.startsWith(`${each}-`));
}
