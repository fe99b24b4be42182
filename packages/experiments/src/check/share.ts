import { masked, shareableModel } from "../evidence/shareable.ts";
import type { Check } from "./check.ts";
import type { Comparison } from "./compare.ts";
import type { Difference } from "./setup.ts";

/** Every word of a check that came from the user or the server, made fit for strangers to read. */
export interface SharedSetup {
  model: string;
  engine: string | undefined;
  label: string | undefined;
  config: { name: string; value: string }[];
  changes: Difference[];
}

/** A fingerprint's name starts with where the setting came from, whose dots are not those of a host's name. */
const SOURCE = /^(config\.|server\.|metrics\.([\w:]+\.)?)/;

/** `secrets` are masked wherever they are, as the servers' own names are. */
export function sharedSetup(check: Check, comparison: Comparison | undefined, secrets: readonly string[]): SharedSetup {
  const hosts = [check, comparison?.baseline].flatMap((each) => URL.parse(each?.endpoint ?? "")?.hostname ?? []);
  // The first part of gpu-7.example.com names a machine. That of llama.example.com is only a word.
  const machines = hosts.flatMap((host) => /^[^.]*[-\d][^.]*(?=\.\D)/.exec(host)?.[0] ?? []);
  const known = [...secrets, ...hosts, ...machines];
  const show = (name: string, value: string): string =>
    /^(model|server\.root)$/.test(name)
      ? masked(shareableModel(value) ?? "", known)
      : masked(value, known, name.replace(SOURCE, ""));
  const showAny = (name: string, value: string | undefined): string | undefined => value && show(name, value);
  const showName = (name: string): string => {
    const source = SOURCE.exec(name)?.[0] ?? "";
    return [...source.split(".").slice(0, -1), name.slice(source.length)].map((part) => masked(part, known)).join(".");
  };
  return {
    model: show("model", check.model),
    // Metrics give one of Throttle's own names for an engine, which a host may happen to share.
    engine: check.metrics ? masked(check.metrics.engine, []) : showAny("engine", check.server.ownedBy),
    label: showAny("label", check.label),
    config: Object.entries(check.config).map(([name, value]) => ({
      name: masked(name, known),
      value: show(`config.${name}`, value),
    })),
    changes: (comparison?.changes ?? []).map(({ name, before, now }) => ({
      name: showName(name),
      before: showAny(name, before),
      now: showAny(name, now),
    })),
  };
}
