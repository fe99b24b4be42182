import type { Catalogue } from "../catalogue.ts";
import { withoutProfile } from "../model-ids.ts";

export interface AwsModel {
  /** Its ids, with and without an inference profile. */
  names: string[];
  /** Where its long-context rates begin, which an offer file does not say. */
  longAbove: number | undefined;
  /** The bundled price for Bedrock has such rates. */
  needsLong: boolean;
}

/** A name without what AWS spells in several ways: case, marks, ".0", and the word for an instruction-tuned model. */
function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/\binstruct\b|-it$|(?<=\d)\.0(?!\d)/g, "")
    .replace(/[^a-z\d]+/g, " ")
    .replace(/(?<!\d) | (?!\d)/g, "");
}

/** An id without its date and first version. A second version is another model. */
function undated(id: string): string {
  return withoutProfile(id).replace(/-\d{8}|(-v[01]|-1(?=:))?(:\d+)?$/g, "");
}

/** Gives a lookup from an offer file's labels to the known models that they could mean. */
export function awsModels({ bundled, capabilities }: Catalogue): (labels: readonly string[]) => AwsModel[] {
  const listings = bundled.listings.filter(({ provider }) => provider === "bedrock");
  const ids = new Set([...listings.flatMap(({ names }) => names), ...Object.keys(capabilities.bedrock ?? {})]);
  const namesByModel = new Map<string, string[]>();
  for (const id of ids) namesByModel.set(undated(id), [...(namesByModel.get(undated(id)) ?? []), id]);

  const aboveAt = (provider: string, wanted: (name: string) => boolean): string | undefined =>
    bundled.listings.find((each) => each.provider === provider && each.names.some(wanted))?.periods.at(-1)?.terms[
      "long-context"
    ]?.above;
  const byKey = new Map<string, AwsModel[]>();
  for (const [id, names] of namesByModel) {
    const [vendor = "", bare = ""] = id.split(/\.(.*)/);
    const own = aboveAt("bedrock", (name) => names.includes(name));
    const above = own ?? aboveAt(vendor, (name) => name === bare);
    const model = { names, longAbove: above === undefined ? undefined : Number(above), needsLong: own !== undefined };
    const releases = new Set(names.flatMap((name) => name.match(/\d{8}/) ?? []));
    // Two dates under one label are two models, and neither can be chosen.
    const models = releases.size > 1 ? [model, { ...model }] : [model];
    for (const key of [keyOf(id), keyOf(bare)]) byKey.set(key, [...(byKey.get(key) ?? []), ...models]);
  }
  return (labels) => [...new Set(labels.flatMap((label) => byKey.get(keyOf(label)) ?? []))];
}
