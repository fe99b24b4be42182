import type { Figures } from "../../compare/judgement.ts";
import { alone, amount, duration, type Format, usd } from "../parts/figures.ts";
import { type Column, type Content, figure } from "../parts/markup.ts";

const single = (value: number | null, format: Format): Content => figure(value === null ? null : alone(value), format);

export const FIGURE_COLUMNS: readonly Column<Figures>[] = [
  { title: "$/M output", cell: (row) => figure(row.usdPerMillionOutput, usd) },
  { title: "Output tokens/s", cell: (row) => figure(row.outputTokensPerSecond, amount) },
  { title: "p95 latency", cell: (row) => single(row.e2eP95Ms, duration), optional: true },
  { title: "p50 TTFT", cell: (row) => single(row.ttftP50Ms, duration), optional: true },
  { title: "Tokens an answer", cell: (row) => single(row.outputTokensPerRequest, amount), optional: true },
];
