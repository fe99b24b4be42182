/** The page's only style sheet. Dark applies to screens alone, so that print is always on white. */
export const STYLE: string = `
:root {
  color-scheme: light;
  --page: #f6f8fa; --card: #fff; --line: #e6e9ef; --text: #1a1f36; --muted: #5f6b7f; --wash: #f5f4ff;
  --good: #0b6b3a; --warn: #93500a; --bad: #c0233f;
  --s0: #5b50f0; --s1: #0a94a8; --s2: #e07312; --s3: #d6389a; --s4: #3f9a1c; --s5: #2381e6; --s6: #946b3d; --s7: #5f6b7f;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #0e1016; --card: #171a23; --line: #2a2f3d; --text: #e9ecf3; --muted: #9aa4b8; --wash: #201f3a;
    --good: #5fd694; --warn: #f3b95f; --bad: #ff8497;
    --s0: #968eff; --s1: #35c6d9; --s2: #ffa14f; --s3: #f777c4; --s4: #86d35f; --s5: #62adff; --s6: #cda87a; --s7: #aab4c6;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  background: var(--page); color: var(--text); overflow-wrap: anywhere; -webkit-text-size-adjust: 100%;
  font: 14px/1.5 Inter, -apple-system, system-ui, "Segoe UI", Roboto, sans-serif;
}
main, h1, footer { max-width: 1104px; margin: auto; padding: 0 24px; }
h1 { padding-top: 28px; font-size: 14px; font-weight: 400; color: var(--muted); }
h1 b { color: var(--s0); }
h2 { font-size: 24px; line-height: 1.25; letter-spacing: -.02em; font-weight: 650; }
h3 { font-size: 14px; font-weight: 600; }
b { font-weight: 600; }
a { color: inherit; text-decoration: none; }
a:hover { text-decoration: underline; }
small { display: block; font-size: 12px; font-weight: 400; color: var(--muted); }
code { font: .92em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; color: var(--text); display: inline-block; }
footer { padding-block: 32px 40px; color: var(--muted); font-size: 12px; }
section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; padding-top: 16px; }
section + section { margin-top: 40px; }
.facts { margin-top: 4px; color: var(--muted); }
.facts bdi { display: inline-block; }
.facts bdi:not(:last-child)::after { content: "·"; margin: 0 4px 0 8px; }
.caution { color: var(--warn); }
.own-note { white-space: pre-line; border-left: 2px solid var(--line); padding-left: 12px; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; box-shadow: 0 1px 2px #1a1f360a; overflow: hidden; }

.lead { padding: 24px; display: grid; gap: 16px; }
.badges, .tags { display: flex; flex-wrap: wrap; gap: 6px; }
.badge {
  display: inline-block; padding: 1px 8px; border-radius: 5px; font-size: 12px; font-weight: 550; white-space: nowrap;
  color: var(--tone, var(--muted)); background: color-mix(in srgb, currentColor 12%, transparent);
}
.good { --tone: var(--good); } .warn, .simulated { --tone: var(--warn); } .bad { --tone: var(--bad); }
.tag {
  display: inline-block; padding: 0 5px; border-radius: 4px; font-size: 10px; line-height: 16px; font-weight: 600;
  letter-spacing: .04em; white-space: nowrap; vertical-align: 1px; color: var(--tone, var(--muted));
  border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
}
.headline { font-size: 20px; line-height: 1.35; font-weight: 550; letter-spacing: -.01em; }
.stats { display: grid; grid-auto-flow: column; gap: 16px; padding: 4px 0; }
.stats > div + div { border-left: 1px solid var(--line); padding-left: min(24px, 2vw); }
.stats dt { color: var(--muted); font-size: 13px; }
.stats b { display: block; font-size: 24px; line-height: 48px; letter-spacing: -.02em; }
.stats > :first-child b { font-size: 40px; color: var(--s0); }
.basis { display: flex; flex-wrap: wrap; gap: 6px 20px; color: var(--muted); font-size: 13px; }
.why { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr)); gap: 16px 32px; padding: 18px 24px; border-top: 1px solid var(--line); font-size: 13px; }
.why:empty, .charts:empty { display: none; }
.reasons h3 { font-size: 13px; }
.reasons ul { padding-left: 16px; color: var(--muted); }
.reasons p { color: var(--muted); }
.reasons li, .reasons p, .reasons summary { margin-top: 4px; }
.reasons summary { color: var(--s0); }
summary { cursor: pointer; font-weight: 550; }

.charts { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 16px; }
figure { padding: 18px 20px 14px; container-type: inline-size; }
figcaption { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; column-gap: 12px; }
figcaption p { width: 100%; color: var(--muted); font-size: 13px; }
.plot { display: block; width: 100%; height: auto; overflow: visible; font: inherit; font-size: 12px; }
.points path { paint-order: stroke; }
.note { color: var(--muted); font-size: 12px; margin-top: 6px; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; margin-top: 6px; padding: 0; list-style: none; font-size: 12px; }
.swatch { display: inline-block; flex: none; width: 16px; margin-right: 5px; vertical-align: -3px; }
h2 .swatch { width: 20px; margin-right: 8px; vertical-align: -1px; }

/* The shade at the right edge shows that there is more, until the cover that scrolls with the table hides it. */
.table {
  overflow-x: auto;
  background:
    linear-gradient(to left, var(--card) 24px, transparent) right / 48px 100% no-repeat local,
    linear-gradient(to left, color-mix(in srgb, var(--text) 14%, transparent), transparent) right / 16px 100% no-repeat;
}
.lead + .table { border-top: 1px solid var(--line); }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { padding: 9px 10px; white-space: nowrap; vertical-align: baseline; }
th { font-size: 12px; font-weight: 550; color: var(--muted); }
td { border-top: 1px solid var(--line); }
td small { font-size: 11px; }
td .badge { font-size: 11px; padding: 0 6px; }
tr > :first-child { padding-left: 20px; position: sticky; left: 0; background: var(--card); }
td:first-child small { max-width: min(300px, 40vw); width: max-content; white-space: normal; }
tr > :last-child { padding-right: 20px; }
.text { text-align: left; } .number { text-align: right; }
.number + .text { padding-left: 28px; }
.chosen > td, tr.chosen > :first-child { background: var(--wash); }
.chosen > :first-child { box-shadow: inset 3px 0 var(--s0); }
.name .swatch { align-self: start; margin-top: 2px; }
.name { display: flex; align-items: baseline; width: max-content; max-width: min(300px, 36vw); white-space: normal; font-weight: 550; }

.fold summary { padding: 12px 20px; }
.fold .pairs { columns: 2 380px; column-gap: 32px; padding: 0 20px 16px; }
.pairs { font-size: 12px; }
figure .pairs { margin-top: 8px; }
figure .pairs dd { text-align: right; }
.pairs div { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; padding: 4px 0; border-top: 1px solid var(--line); break-inside: avoid; }
.pairs dt { color: var(--muted); }

@media screen and (max-width: 760px) {
  main, h1, footer { padding-inline: 12px; }
  h2 { font-size: 20px; }
  .lead, .why, figure { padding: 16px; }
  .headline { font-size: 18px; }
  .stats { grid-auto-flow: row; grid-template-columns: 1fr 1fr; gap: 14px 12px; }
  .stats > :first-child { grid-column: 1 / -1; }
  .stats > div + div { border: 0; padding: 0; }
  .stats dt, .stats small { font-size: 12px; }
  .stats > div + div b { font-size: 20px; line-height: 30px; }
  .charts { grid-template-columns: minmax(0, 1fr); }
  tr > :first-child { padding-left: 16px; }
}
/* A drawing shrinks with its card, and its text makes up for that. */
@container (max-width: 430px) { .plot { font-size: 14px; } }
@container (max-width: 360px) { .plot { font-size: 16px; } }
@media print {
  :root { --page: #fff; print-color-adjust: exact; }
  body { zoom: .7; }
  main, h1, footer { max-width: none; padding-inline: 0; }
  .card { box-shadow: none; }
  figure, .answer, tr { break-inside: avoid; }
  section > header { break-after: avoid; }
  .reasons details::details-content { content-visibility: visible; }
  .reasons summary, .fold:has(> details:not([open])) { display: none; }
}
`;
