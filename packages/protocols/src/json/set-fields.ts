import { createScanner } from "jsonc-parser";

/** Gives a field's new JSON text from its old one, which is undefined when the field is absent. */
export type FieldEdits = Map<string, (old: string | undefined) => string>;

/** An edit that makes these edits inside a field's object, or makes the object if it has none. */
export function within(edits: FieldEdits): (old: string | undefined) => string {
  return (old = "null") => {
    const present = old.trimStart().startsWith("{") ? Object.keys(JSON.parse(old)) : [];
    return setFields(Buffer.from(present.length > 0 ? old : "{}"), edits, present).toString();
  };
}

/** An edit that lowers a limit to `tokens`. Zero or less is no limit. */
export function atMost(tokens: number): (old: string | undefined) => string {
  return (old) => String(Number(old) >= 1 ? Math.min(Number(old), tokens) : tokens);
}

/**
 * Sets top-level fields of a JSON object and keeps every other byte. Parsing and writing it again would round
 * large integers, and costs five times as much. `present` spares the scan when there are only fields to add.
 */
export function setFields(body: Buffer, edits: FieldEdits, present: readonly string[]): Buffer {
  const hasField = (name: string): boolean => present.includes(name);
  const pieces: Buffer[] = [];
  let copied = 0;
  const replace = (start: number, end: number, text: string): void => {
    pieces.push(body.subarray(copied, start), Buffer.from(text));
    copied = end;
  };
  if ([...edits.keys()].some(hasField)) {
    for (const { name, start, end } of topLevelValues(body.toString("latin1"))) {
      const edit = edits.get(name);
      if (edit) replace(start, end, edit(body.toString("utf8", start, end)));
    }
  }
  const close = body.lastIndexOf("}");
  const added = [...edits].filter(([name]) => !hasField(name)).map(([name, edit]) => `"${name}":${edit(undefined)}`);
  if (added.length > 0) replace(close, close, (present.length > 0 ? "," : "") + added.join());
  return Buffer.concat([...pieces, body.subarray(copied)]);
}

function* topLevelValues(text: string): Generator<{ name: string; start: number; end: number }> {
  const scanner = createScanner(text, true);
  let depth = 0;
  let name = "";
  let start: number | undefined;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const mark = text[offset];
    if (depth === 1 && start === undefined) {
      if (mark === ":") start = offset + 1;
      else name = scanner.getTokenValue();
    } else if (depth === 1 && start !== undefined && (mark === "," || mark === "}")) {
      yield { name, start, end: offset };
      start = undefined;
    }
    if (mark === "{" || mark === "[") depth++;
    else if (mark === "}" || mark === "]") depth--;
  }
}
