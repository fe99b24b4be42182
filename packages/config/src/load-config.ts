import { type Document, isAlias, isMap, isNode, isSeq, LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { ConfigError } from "./config-error.ts";
import { describeIssue } from "./describe-issue.ts";
import { readText } from "./read-text.ts";

const FORMAT = 1;
const MAX_MEBIBYTES = 1;
const MAX_FAULTS_SHOWN = 5;

export interface ConfigFile<Sections> {
  path: string;
  sections: Partial<Sections>;
  /** Names a key's place, as `throttle.yaml line 12`. */
  where(keys: readonly PropertyKey[]): string;
  /** Undefined if the key is not written. */
  lineOf(keys: readonly PropertyKey[]): number | undefined;
}

/** A schema, or a way to load one, which is used only if the file has that section. */
type SectionSchema<Section> = z.ZodType<Section> | (() => Promise<z.ZodType<Section>>);

/**
 * Reads throttle.yaml against one schema for each section. Every value reaches its schema as the text that was typed,
 * just as a flag's does, so an amount never passes through a float.
 */
export async function loadConfig<Sections extends object>(
  path: string,
  schemas: { [Name in keyof Sections]: SectionSchema<Sections[Name]> },
): Promise<ConfigFile<Sections>> {
  const lineCounter = new LineCounter();
  // YAML counts a lone carriage return as a line break, and the parser does not.
  const text = (await readText(path, MAX_MEBIBYTES)).replace(/\r(?!\n)/g, "\n");
  const document = parseDocument(text, { schema: "failsafe", merge: true, lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${path} line ${Math.max(1, lineCounter.linePos(offset).line)}`;
  const where = (keys: readonly PropertyKey[]): string => at(offsetOf(document, keys));
  const lineOf = (keys: readonly PropertyKey[]): number | undefined =>
    keys.reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown>)?.[key], contents) === undefined
      ? undefined
      : lineCounter.linePos(offsetOf(document, keys)).line;

  const unusable = (message: string): ConfigError => {
    const offset = text.indexOf("\u00a0");
    const unseen = `\n${at(offset)} has a no-break space, as copied text often does. Type a plain space there.`;
    return new ConfigError(message + (offset === -1 ? "" : unseen));
  };

  const [syntax] = document.errors;
  if (syntax) throw unusable(`${at(syntax.pos[0])}: this is not valid YAML. ${syntax.message}.`);
  const contents = contentsOf(document, path);
  if (Number(contents.version) > FORMAT) {
    throw new ConfigError(
      `${where(["version"])}: this is format ${contents.version}, and this Throttle reads up to ${FORMAT}. Upgrade Throttle.`,
    );
  }

  const version = z.string().refine((value) => Number(value) === FORMAT, `must be ${FORMAT}`);
  const sections = await Promise.all(
    Object.entries<SectionSchema<unknown>>(schemas).map(async ([name, given]) => {
      const schema = typeof given !== "function" ? given : contents[name] ? await given() : z.never();
      return [name, z.preprocess((value) => value || undefined, schema.optional()).optional()];
    }),
  );
  const file = z.strictObject({ version: version.optional(), ...Object.fromEntries(sections) });
  const parsed = file.safeParse(contents, { error: describeIssue, jitless: true });
  if (parsed.success) return { path, where, lineOf, sections: parsed.data as Partial<Sections> };

  // A misspelt key is also reported as the right one missing, so it goes first.
  const faults = parsed.error.issues
    .toSorted((a, b) => Number(b.code === "unrecognized_keys") - Number(a.code === "unrecognized_keys"))
    .slice(0, MAX_FAULTS_SHOWN)
    .map((issue) => {
      const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
      return `${where(keys)}: ${keys.join(".")} ${issue.message}${issue.message.endsWith("?") ? "" : "."}`;
    });
  throw unusable(faults.join("\n"));
}

function contentsOf(document: Document, path: string): Record<string, unknown> {
  let contents: unknown;
  try {
    contents = document.toJS() || {};
  } catch (error) {
    throw new ConfigError(`${path}: ${(error as Error).message}. Correct the file.`);
  }
  if (typeof contents === "object" && !Array.isArray(contents)) return contents as Record<string, unknown>;
  throw new ConfigError(`${path} line 1: the file must be a set of keys, starting with "version: ${FORMAT}".`);
}

/** Where the key is written or, if it is not, where its nearest parent is. */
function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of keys) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === key) : undefined;
    const marked = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(marked)) break;
    offset = marked.range?.[0] ?? offset;
    node = pair ? pair.value : marked;
  }
  return offset;
}
