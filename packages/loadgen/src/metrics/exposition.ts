import { type Failure, failure } from "../client/outcome.ts";

export interface MetricSample {
  name: string;
  labels: ReadonlyMap<string, string>;
  /** NaN where the server gave no finite number. */
  value: number;
}

// The npm parsers of this format take an HTML page for a metric, and pass over a line that was cut short.
const SAMPLE = /^([a-zA-Z_:][\w:]*)(?:[ \t]*\{(.*)\}[ \t]*|[ \t]+)([^\s{}]+)(?:[ \t]+-?[\d.]+)?$/s;
const LABEL = /[ \t]*([a-zA-Z_]\w*)[ \t]*=[ \t]*"([^"\\]*(?:\\.[^"\\]*)*)"[ \t]*(?:,[ \t]*|$)/gsy;
// llama.cpp prints through C++ streams, which on Windows spell NaN as -nan(ind).
const NUMBER = /^[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|inf(?:inity)?|nan(?:\(\w*\))?)$/i;
const LONGEST_LINE = 65_536;

const CURE = "Give the URL of the server's /metrics";

/** Reads Prometheus's text format. A failure's problem starts with a verb, for the server's name to go before it. */
export function parseExposition(text: string): MetricSample[] | Failure {
  const opening = text.trimStart()[0];
  if (opening === undefined) return malformed("sent an empty page of metrics. Check that the server has them enabled");
  if (opening === "<") return malformed(`sent an HTML page, not metrics. ${CURE}, with no login page before it`);
  if (opening === "{" || opening === "[") return malformed(`sent JSON, not Prometheus metrics. ${CURE}`);
  const lines = text.split("\n");
  // A number that lost its last digits is still a number, so only the closing line break shows a whole body.
  const unfinished = lines.pop()?.trim() ?? "";
  const samples: MetricSample[] = [];
  for (const [index, written] of lines.entries()) {
    const line = written.trim();
    if (line === "" || line.startsWith("#")) continue;
    const sample = parseSample(line);
    if (!sample) return malformed(`sent text that is not Prometheus metrics, at line ${index + 1}. ${CURE}`);
    samples.push(sample);
  }
  if (unfinished === "" || unfinished === "# EOF") return samples;
  return lines.length === 0 && !parseSample(unfinished)
    ? malformed(`sent text that is not Prometheus metrics. ${CURE}`)
    : failure("truncated", "sent metrics that stop in the middle of a line. Look at the server's log, and any proxy's");
}

function malformed(problem: string): Failure {
  return failure("malformed", problem);
}

function parseSample(line: string): MetricSample | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const [, name, labelText = "", number = ""] = SAMPLE.exec(line) ?? [];
  if (name === undefined || !NUMBER.test(number)) return undefined;
  const labels = new Map<string, string>();
  let read = 0;
  for (const [whole, label = "", escaped = ""] of labelText.matchAll(LABEL)) {
    labels.set(
      label,
      escaped.replace(/\\([\\"n])/g, (_, character: string) => (character === "n" ? "\n" : character)),
    );
    read += whole.length;
  }
  if (labelText.slice(read).trim() !== "") return undefined;
  const value = Number(number);
  return { name, labels, value: Number.isFinite(value) ? value : Number.NaN };
}
