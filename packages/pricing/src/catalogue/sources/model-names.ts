// The source matches names by prefix and by pattern, which would price any invented name. Each rule is turned into the
// exact names that are known to exist.
import { PROFILE, withoutProfile } from "../model-ids.ts";
import type { Model, Rule } from "./genai-schema.ts";

/** The profiles that take a model's regional price. GovCloud is dearer, which the source does not know. */
const GEOGRAPHIES = ["us", "eu", "apac", "au", "jp", "ca"];
/** Dates, versions and channels, which do not make another model. */
const RELEASE =
  /(-v\d+)?(:\d+)?$|[-@]\d{8}|-\d{4}-\d\d-\d\d|-\d\d-(\d\d|\d{4})$|-00\d$|-latest|@default|-preview|-customtools/g;

function matches(rule: Rule, name: string): boolean {
  if ("or" in rule) return rule.or.some((each) => matches(each, name));
  if ("and" in rule) return rule.and.every((each) => matches(each, name));
  if ("equals" in rule) return name === rule.equals.toLowerCase();
  if ("starts_with" in rule) return name.startsWith(rule.starts_with.toLowerCase());
  if ("ends_with" in rule) return name.endsWith(rule.ends_with.toLowerCase());
  if ("contains" in rule) return name.includes(rule.contains.toLowerCase());
  return new RegExp(rule.regex).test(name);
}

function literals(rule: Rule): string[] {
  if ("or" in rule) return rule.or.flatMap(literals);
  if ("and" in rule) return rule.and.flatMap(literals);
  return "regex" in rule ? [] : Object.values(rule).map((text) => text.toLowerCase());
}

function stem(name: string): string {
  return withoutProfile(name).replace(RELEASE, "");
}

/** The names of each model of one provider. `published` are further names that are known to be real. */
export function namesOf(
  provider: string,
  models: readonly Model[],
  published: readonly string[],
): Map<Model, string[]> {
  const own = new Map(models.map((model) => [model, [model.id.toLowerCase(), ...literals(model.match)]]));
  // A rule's text that ends in a mark or a bare year is only the start of a name.
  const whole = [...own.values()].flat().filter((name) => /[a-z\d]$/.test(name) && !/(?<!-\d\d)-202\d$/.test(name));
  let candidates = [...whole, ...published];
  if (provider === "bedrock") {
    candidates = candidates
      .map((name) => name.replace(/^regional\./, ""))
      .filter((name) => /^[a-z\d-]+\.[a-z]/.test(name) && !name.startsWith("us-gov."))
      .flatMap((name) => (PROFILE.test(name) ? [name] : [name, ...GEOGRAPHIES.map((place) => `${place}.${name}`)]));
  }
  const names = new Map(models.map((model): [Model, string[]] => [model, []]));
  for (const name of new Set(candidates)) {
    const model = models.find(({ match }) => matches(match, name));
    if (model === undefined || !own.get(model)?.some((each) => stem(each) === stem(name))) continue;
    // The global profile is cheaper than the others.
    if (name.startsWith("global.") === model.id.startsWith("global.")) names.get(model)?.push(name);
  }
  return names;
}
