import type { Figures } from "../../compare/judgement.ts";
import { alone, amount, duration, usd } from "../parts/figures.ts";
import { type Column, figure } from "../parts/markup.ts";

export const FIGURE_COLUMNS: readonly Column<Figures>[] = [
  { title: "$/M output", cell: (row) => figure(row.usdPerMillionOutput, usd) },
  { title: "Output tokens/s", cell: (row) => figure(row.outputTokensPerSecond, amount) },
  { title: "p95 latency", cell: (row) => figure(alone(row.e2eP95Ms), duration), optional: true },
  { title: "p50 TTFT", cell: (row) => figure(alone(row.ttftP50Ms), duration), optional: true },
  { title: "Tokens an answer", cell: (row) => figure(alone(row.outputTokensPerRequest), amount), optional: true },
];
