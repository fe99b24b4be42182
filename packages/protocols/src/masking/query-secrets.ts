/** The values of a URL's query that may be credentials. */
export function querySecrets(query: string): string[] {
  if (query === "") return [];
  const values = [...new URLSearchParams(query)].filter(([name]) => /key|token|secret|sig|auth|code/i.test(name));
  // A plus sign that was not escaped is read as a space.
  return values.flatMap(([, value]) => (value.includes(" ") ? [value, value.replaceAll(" ", "+")] : [value]));
}
