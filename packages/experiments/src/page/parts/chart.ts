import * as Plot from "@observablehq/plot";
import { html, raw } from "hono/html";
import { parseHTML } from "linkedom";
import type { Estimate } from "../../evidence/run-report.ts";
import type { Format } from "./figures.ts";
import { type Content, factList, type Markup } from "./markup.ts";

/** Series differ in shape as well as colour, for grey print and for those who see colours otherwise. */
const SYMBOLS = ["circle", "square", "triangle", "diamond", "star", "cross", "wye", "hexagon"] as const;
export const MAX_SERIES: number = SYMBOLS.length;

export interface Point {
  x: Estimate;
  y: Estimate;
  series: number;
  /** Points that share a number are joined, in the order given. */
  line?: number;
  tip: string;
  label?: string;
  chosen?: boolean;
  /** Why it is no guide to the server. It is drawn hollow. */
  doubt?: string;
}

export interface Axis {
  format: Format;
  label?: string;
  scale?: Plot.ScaleOptions;
}

export interface Chart {
  title: string;
  x: Axis;
  /** A list names rows, from the top, and a point's `y` is then the number of its row. */
  y: Axis | readonly string[];
  points: readonly Point[];
  /** Dashed levels, such as an SLO. */
  limits?: readonly { y: number; label: string }[];
  /** The axis on which 0 means no change. */
  zero?: "x" | "y";
  /** Joins each point to 0. */
  stems?: true;
  height?: number;
}

const ROW_HEIGHT = 46;

const { document } = parseHTML("<html></html>");

const colour = ({ series }: Pick<Point, "series">): string => `var(--s${series % MAX_SERIES})`;
const symbol = ({ series }: Pick<Point, "series">): string | undefined => SYMBOLS[series % MAX_SERIES];

/** Static SVG whose colours are the style sheet's variables, so that one drawing serves light, dark and print. */
export function chart({ title, x, y, points, limits = [], zero, stems, height = 270 }: Chart): Markup {
  const at = { x: (point: Point) => point.x.mean, y: (point: Point) => point.y.mean };
  const where = (keep: (point: Point) => unknown): Point[] => points.filter(keep);
  const whisker = { stroke: colour, strokeWidth: 1.5, marker: "tick" } as const;
  const [floor = -Infinity, ceiling = Infinity] = ("format" in y && y.scale?.domain) || [];
  // A whisker stops at the edge of a fixed axis. A logarithmic one could not show a bound of 0 at all.
  const yBound = (end: "low" | "high") => (point: Point) => {
    const bound = point.y[end];
    return bound === null ? null : Math.min(ceiling, Math.max(floor, bound));
  };
  // Ticks are written by `text`, since `tickFormat` on a logarithmic axis leaves some of them blank.
  const quiet = { tickSize: 0, tickPadding: 8, fill: "var(--muted)" };
  const halo = { stroke: "var(--card)", strokeWidth: 4 };
  const grid = { stroke: "var(--line)", strokeOpacity: 1 };
  const [xTicks, yTicks] = [x.scale?.ticks ?? 5, ("format" in y && y.scale?.ticks) || 4];
  const rowName: Plot.TextOptions = {
    ...{ y: (_: string, row: number) => row, text: (name: string) => name.replace(/\s+/g, " ") },
    ...{ frameAnchor: "left", dx: 16, dy: -17, lineWidth: 25, textOverflow: "ellipsis-middle" },
  };
  const marginBottom = x.label ? 50 : 28;
  const vertical =
    "format" in y
      ? {
          frame: { height, marginLeft: 66, y: { nice: 4, label: null, ...y.scale } },
          marks: [Plot.gridY({ ...grid, ticks: yTicks }), Plot.axisY({ ...quiet, ticks: yTicks, text: y.format })],
          names: [],
        }
      : {
          frame: {
            height: 20 + marginBottom + y.length * ROW_HEIGHT,
            marginLeft: 2,
            y: { domain: [y.length - 0.65, -0.65], axis: null },
          },
          marks: [Plot.gridX({ ...grid, ticks: xTicks })],
          names: [Plot.text(y, { ...rowName, ...halo, fill: "var(--text)" })],
        };
  return draw({
    ...vertical.frame,
    ariaLabel: title,
    width: 480,
    marginRight: 14,
    marginTop: 20,
    marginBottom,
    x: { inset: 20, label: null, ...x.scale },
    color: { type: "identity" },
    marks: [
      vertical.marks,
      Plot.axisX({
        ...quiet,
        ticks: xTicks,
        text: x.format,
        label: x.label,
        labelAnchor: "center",
        labelArrow: "none",
        labelOffset: 46,
      }),
      zero && (zero === "x" ? Plot.ruleX : Plot.ruleY)([0], { stroke: "var(--muted)" }),
      vertical.names,
      Plot.ruleY(limits, { y: "y", stroke: "var(--bad)", strokeDasharray: "5 4", className: "limits" }),
      stems &&
        (zero === "x" ? Plot.ruleY : Plot.ruleX)(points, {
          ...at,
          stroke: colour,
          strokeWidth: 4,
          strokeOpacity: 0.22,
        }),
      Plot.line(
        where(({ line }) => line !== undefined),
        { ...at, z: "line", stroke: colour, strokeWidth: 2, strokeOpacity: 0.45 },
      ),
      Plot.ruleX(
        where(({ y }) => y.low !== null),
        { ...whisker, x: at.x, y1: yBound("low"), y2: yBound("high"), className: "y-bounds" },
      ),
      Plot.ruleY(
        where(({ x }) => x.low !== null),
        { ...whisker, y: at.y, x1: ({ x }) => x.low, x2: ({ x }) => x.high, className: "x-bounds" },
      ),
      Plot.text(limits, { ...halo, y: "y", text: "label", frameAnchor: "left", dy: -10, fill: "var(--bad)" }),
      Plot.text(
        where(({ label }) => label),
        { ...at, ...halo, text: "label", dy: -11, dx: -9, textAnchor: "end", fill: "var(--text)" },
      ),
      Plot.dot(
        where(({ chosen }) => chosen),
        { ...at, r: 10, stroke: colour, fill: colour, fillOpacity: 0.14, strokeWidth: 1.25, className: "ring" },
      ),
      Plot.dot(points, {
        ...at,
        r: 3.5,
        symbol,
        stroke: colour,
        fill: (point) => (point.doubt ? "var(--card)" : colour(point)),
        title: ({ tip, doubt }) => (doubt ? `${tip}. ${doubt}` : tip),
        className: "points",
      }),
    ],
  });
}

const swatches: Markup[] = [];

export function swatch(series: number): Markup {
  const index = series % MAX_SERIES;
  const dot = {
    frameAnchor: "middle",
    r: 4.5,
    symbol: symbol({ series }),
    fill: colour({ series }),
  } as Plot.DotOptions;
  swatches[index] ??=
    html`<span class="swatch" aria-hidden="true">${draw({ width: 16, height: 16, margin: 0, marks: [Plot.dot([0], dot)] })}</span>`;
  return swatches[index];
}

export function legend(names: readonly (readonly [series: number, name: string])[]): Markup {
  return html`<ul class="legend">${names.map(([series, name]) => html`<li>${swatch(series)}<bdi>${name}</bdi></li>`)}</ul>`;
}

export interface Caption {
  /** What the vertical axis shows. */
  unit: string;
  tags: Content;
  notes?: readonly (string | false)[];
  key?: Content;
  facts?: readonly (readonly [name: string, value: string])[];
}

export function chartCard(spec: Chart, { unit, tags, notes = [], key, facts = [] }: Caption): Content {
  if (spec.points.length === 0) return false;
  const doubts = [...new Set(spec.points.flatMap(({ doubt }) => doubt ?? []))];
  const marks = [
    spec.points.some(({ chosen }) => chosen) && "A ring marks the chosen load.",
    doubts.length > 0 && `Hollow: ${doubts.join("; ")}.`,
  ];
  return html`<figure class="card"><figcaption><h3>${spec.title}</h3><span class="tags">${tags}</span><p>${unit}</p></figcaption>
${chart(spec)}${key}${facts.length > 0 && factList(facts)}${[marks.filter(Boolean).join(" "), ...notes].map((note) => note && html`<p class="note">${note}</p>`)}</figure>`;
}

function draw(options: Plot.PlotOptions): Markup {
  const svg = Plot.plot({ ...options, document, className: "plot" });
  // The page's policy allows its one style sheet alone.
  svg.querySelector("style")?.remove();
  svg.setAttribute("role", "img");
  return raw(svg.outerHTML);
}
