import type { CommandSpec } from "./command-spec.ts";
import { EVIDENCE_PRICE_FLAGS } from "./compare-command.ts";

export const REPORT_COMMAND: CommandSpec = {
  group: "See",
  syntax: "report <file...>",
  summary: "one HTML page with plots, of runs, comparisons or a golden folder",
  example: "throttle report throttle-report.json\n  throttle report throttle-golden --out golden.html",
  flags: [
    { syntax: "--out <file>", help: "the page to write", default: "throttle-report.html", aliases: ["--output"] },
    ...EVIDENCE_PRICE_FLAGS,
  ],
  action: "report",
  needs: { ledger: "later" },
};
