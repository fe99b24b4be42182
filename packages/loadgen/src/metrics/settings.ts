import type { Families } from "./families.ts";

/** Its labels list the adapters in use at this moment, which is traffic and not configuration. */
const CHANGING_INFO = "lora_requests_info";
const IDENTITY_LABELS = ["model_name", "engine", "pid"];
const MOST_SETTINGS = 256;
const LONGEST_TEXT = 200;

/** The labels of `*_info` metrics, and the gauges that are set at launch. Engines that differ have each value listed. */
export function settingsOf({ byName, engine }: Families): Record<string, string> {
  const found = new Map<string, Set<string>>();
  const note = (name: string, value: string): void => {
    found.set(name, (found.get(name) ?? new Set<string>()).add(value));
  };
  for (const [name, samples] of byName) {
    if (engine.settings?.includes(name)) {
      for (const { value } of samples) if (value > 0) note(name, `${value}`);
    } else if (name.endsWith("_info") && name !== CHANGING_INFO) {
      for (const [label, value] of samples.flatMap(({ labels }) => [...labels])) {
        if (!IDENTITY_LABELS.includes(label)) note(`${name.slice(0, -"_info".length)}.${label}`, value);
      }
    }
  }
  const names = [...found.keys()].filter((name) => name.length <= LONGEST_TEXT).sort();
  const shown = (name: string): string => [...(found.get(name) ?? [])].sort().join(", ").slice(0, LONGEST_TEXT);
  return Object.fromEntries(names.slice(0, MOST_SETTINGS).map((name) => [name, shown(name)]));
}
