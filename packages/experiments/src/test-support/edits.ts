import { readEvidence } from "../imports/read-evidence.ts";

/** A copy with each dotted path set to a value, or to what a function makes of the old one. */
export function edited(json, edits) {
  const copy = JSON.parse(JSON.stringify(json));
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split(".");
    const last = keys.pop();
    const parent = keys.reduce((part, key) => part[key], copy);
    parent[last] = typeof value === "function" ? value(parent[last]) : value;
  }
  return copy;
}

/** The dotted path of every part, at any depth. */
export function pathsIn(json) {
  if (typeof json !== "object" || json === null) return [];
  return Object.entries(json)
    .filter(([key]) => !key.includes("."))
    .flatMap(([key, part]) => [key, ...pathsIn(part).map((path) => `${key}.${path}`)]);
}

export const problemWith = (json) => readEvidence(JSON.stringify(json)).problem;
