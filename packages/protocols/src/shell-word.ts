/** A model's name comes from a caller or a server, and must stay one word in a command that is pasted into a shell. */
export function shellWord(text: string): string {
  return /^[\w/][\w.:/@+-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
