import { html } from "hono/html";
import { UNKNOWN } from "./figures.ts";
import { factList, folded, type Markup } from "./markup.ts";

/** Each fact under its name in the JSON, so that a new field needs no change here. */
export function manifestFold(summary: string, facts: object): Markup {
  return html`<div class="card fold">${folded(summary, factList(leaves(facts, "")))}</div>`;
}

function leaves(value: unknown, path: string): [name: string, value: string][] {
  if (value === null || typeof value !== "object") return [[path, String(value ?? UNKNOWN)]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, path ? `${path}.${key}` : key));
}
