import { isMasterKeyVariable } from "@throttle/vault";

/** A shorter value is a placeholder, and could be part of any other variable by chance. */
const SHORTEST_REAL_KEY = 12;

/** The other variables of the master key only say where it is. */
const OWN_KEYS = /^THROTTLE_(KEY|VAULT_(NEW_)?(KEY|PASSPHRASE))$/i;

/** An environment without Throttle's own keys, those that `isKey` names, or a copy of any under another name. */
export function withholdKeys(
  parent: NodeJS.ProcessEnv,
  isKey: (name: string) => boolean = () => false,
): { kept: NodeJS.ProcessEnv; removed: string[] } {
  const named = (name: string): boolean => OWN_KEYS.test(name) || isKey(name);
  const keys = Object.entries(parent).flatMap(([name, value]) => (value && named(name) ? [value.trim()] : []));
  const holdsKey = (value: string): boolean =>
    keys.some((key) => (key.length < SHORTEST_REAL_KEY ? key.length >= 8 && value === key : value.includes(key)));
  const removed = Object.keys(parent).filter(
    (name) => parent[name] && (named(name) || isMasterKeyVariable(name) || holdsKey(parent[name])),
  );
  return { kept: Object.fromEntries(Object.entries(parent).filter(([name]) => !removed.includes(name))), removed };
}
