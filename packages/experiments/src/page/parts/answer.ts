import { html } from "hono/html";
import type { Estimate } from "../../evidence/run-report.ts";
import { bounds, type Format } from "./figures.ts";
import { type Badge, badge, type Content, type Markup } from "./markup.ts";

export interface Stat {
  label: string;
  estimate: Estimate | null | undefined;
  format: Format;
  /** Such as its SLO. */
  remark?: string | false;
}

export interface Answer {
  badges: readonly (Badge | false)[];
  headline: string;
  /** The first that is known is set large. */
  stats: readonly Stat[];
  /** Where the figures come from. */
  basis: Content;
  reasons: Content;
}

export function answerCard({ badges, headline, stats, basis, reasons }: Answer): Markup {
  const known = stats.flatMap(({ label, estimate, format, remark }) => {
    if (!estimate) return [];
    const interval = bounds(estimate, format);
    return html`<div><dt>${label}</dt><dd><b>${format(estimate.mean)}</b>
<small>${interval ? `95%: ${interval}` : "No interval"}</small>${remark && html`<small>${remark}</small>`}</dd></div>`;
  });
  return html`<div class="card answer"><div class="lead">
<p class="badges">${badges.map((each) => each && badge(each))}</p>
<p class="headline">${headline}</p>
${known.length > 0 && html`<dl class="stats">${known}</dl>`}
<p class="basis">${basis}</p></div><div class="why">${reasons}</div></div>`;
}

export function gradeBadge(decisionEligible: boolean): Badge {
  return decisionEligible ? ["Decision-grade", "good"] : ["Not decision-grade", "plain"];
}

/** A heading, with the facts that say what it is of. */
export function heading(title: Content, facts: readonly (string | false | null | undefined)[]): Markup {
  return html`<header><h2>${title}</h2><p class="facts">${facts.map((fact) => !!fact && html`<bdi>${fact}</bdi> `)}</p></header>`;
}
