import { html } from "hono/html";
import type { Estimate, Reason } from "../../evidence/run-report.ts";
import { bounds, type Format, UNKNOWN } from "./figures.ts";

/** Made only by hono's `html` tag, which escapes every string that is put into it. */
export type Markup = ReturnType<typeof html>;
export type Content = Markup | string | false | null | undefined | readonly Content[];

export type Tone = "good" | "warn" | "bad" | "plain";
export type Badge = readonly [text: string, tone: Tone];
export type Source = "MEASURED" | "ASSUMED" | "SIMULATED";

export function badge([text, tone]: Badge): Markup {
  return html`<span class="badge ${tone}">${text}</span>`;
}

export function tag(source: Source): Markup {
  return html`<span class="tag ${source.toLowerCase()}">${source}</span>`;
}

/** A figure above its interval. */
export function figure(estimate: Estimate | null | undefined, format: Format): Content {
  if (!estimate) return UNKNOWN;
  const interval = bounds(estimate, format);
  return html`${format(estimate.mean)}${interval && html` <small>${interval}</small>`}`;
}

export function titled(title: string, ...content: Content[]): Markup {
  return html`<h3>${title}</h3>${content}`;
}

export function factList(facts: readonly (readonly [name: string, value: string])[]): Markup {
  return html`<dl class="pairs">${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export function folded(summary: Content, content: Content): Markup {
  return html`<details><summary>${summary}</summary>${content}</details>`;
}

const REASONS_SHOWN = 3;

/** The first few causes with their cures, and the rest a click away. */
export function reasonList(title: string, reasons: readonly Pick<Reason, "message">[]): Content {
  const messages = [...new Set(reasons.map(({ message }) => message))];
  const list = (some: string[]): Markup => html`<ul>${some.map((message) => html`<li>${sentence(message)}</li>`)}</ul>`;
  const rest = messages.length > REASONS_SHOWN + 1 ? messages.splice(REASONS_SHOWN) : [];
  return (
    messages.length > 0 &&
    html`<div class="reasons">${titled(title, list(messages), rest.length > 0 && folded(`${rest.length} more`, list(rest)))}</div>`
  );
}

/** Sets a message's flags in code type. */
function sentence(message: string): Content {
  const parts = message.replace(/\.?$/, ".").split(/(--[a-z][a-z0-9-]*)/);
  return parts.map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
}

export interface Column<Row> {
  title: string;
  cell: (row: Row) => Content;
  /** Text sits left, and figures right. */
  isText?: boolean;
  /** It is left out when no row has a figure for it. */
  optional?: boolean;
}

export function table<Row>(
  title: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  isChosen: (row: Row) => boolean = () => false,
): Markup {
  const shown = columns.filter(({ optional, cell }) => !optional || rows.some((row) => cell(row) !== UNKNOWN));
  const align = ({ isText }: Column<Row>): string => (isText ? "text" : "number");
  const line = (row: Row): Markup =>
    html`<tr${isChosen(row) && html` class="chosen"`}>${shown.map((column) => html`<td class="${align(column)}">${column.cell(row)}</td>`)}</tr>`;
  return html`<div class="table" role="region" aria-label="${title}" tabindex="0"><table>
<thead><tr>${shown.map((column) => html`<th scope="col" class="${align(column)}">${column.title}</th>`)}</tr></thead>
<tbody>${rows.map(line)}</tbody></table></div>`;
}
