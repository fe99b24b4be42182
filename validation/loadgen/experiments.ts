import { markdownTable } from "markdown-table";
import { describeRatios, median } from "../support/machine.ts";
import { SCENARIOS, type ScenarioName } from "./scenarios.ts";
import { TOOLS, type Tool } from "./tools.ts";
import { MOCK_CORE, type Settings, TOOL_CORE, type Trial, trial } from "./trial.ts";

export interface Plan {
  tools: readonly Tool[];
  rounds: number;
  seconds: number;
  /** Where Throttle writes CPU profiles, if it is to. */
  profile: string | undefined;
}

interface Entry extends Settings {
  name: string;
  tool: Tool;
}

type Column = [title: string, cell: (trials: Trial[], first: Trial[]) => string];

const whole = (value: number): string => Math.round(value).toLocaleString("en");
const middle = (trials: Trial[], read: (trial: Trial) => number | null): number =>
  median(trials.map((each) => read(each) ?? Number.NaN));
const rateOf = (each: Trial | undefined): number => each?.mock.requestsPerSecond ?? Number.NaN;

/** Past this share of its core, requests queue at the mock, and a figure is not the tool's own. */
const MOCK_SATURATED = 0.8;

const MOCK_BUSY: Column = [
  "Mock's core",
  (trials) => {
    const busy = middle(trials, ({ mock }) => mock.busy);
    return `${whole(busy * 100)}%${busy > MOCK_SATURATED ? ", the bottleneck" : ""}`;
  },
];
const REQUESTS: Column = ["Requests at the mock", (trials) => whole(middle(trials, ({ mock }) => mock.requests))];
const PEAK: Column = ["Peak MB", (trials) => whole(middle(trials, (each) => each.peakMegabytes))];
const rate = (title: string, perRequest = 1): Column => [title, (trials) => whole(middle(trials, rateOf) * perRequest)];
const lead = (title: string): Column => [
  title,
  (trials, first) =>
    trials === first ? "" : describeRatios(trials.map((each, round) => rateOf(first[round]) / rateOf(each))),
];

/** Entries take turns, in reverse every other round, so that drift falls on all alike. Cells are the rounds' medians. */
async function table(
  scenario: ScenarioName,
  entries: Entry[],
  { rounds, profile }: Plan,
  columns: Column[],
): Promise<string> {
  const rows = entries.map((entry) => ({ ...entry, trials: [] as Trial[] }));
  for (let round = 0; round < rounds; round++) {
    for (const row of round % 2 === 0 ? rows : rows.toReversed()) {
      const result = await trial(row.tool, scenario, { ...row, profile });
      console.error(`${scenario}, round ${round + 1}: ${row.name}, ${whole(result.mock.requests)} requests`);
      row.trials.push(result);
    }
  }
  const { concurrency, chunks, gapMs } = SCENARIOS[scenario];
  const replies = gapMs === 0 ? `${whole(chunks)} chunks at once` : `up to ${chunks} chunks ${gapMs} ms apart`;
  return markdownTable(
    [
      [`${whole(concurrency)} streams, ${replies}`, ...columns.map(([title]) => title)],
      ...rows.map(({ name, trials }) => [name, ...columns.map(([, cell]) => cell(trials, rows[0]?.trials ?? []))]),
    ],
    { align: ["l", ...columns.map(() => "r")] },
  );
}

const everyTool = ({ tools, seconds }: Plan): Entry[] =>
  tools.map((tool) => ({ name: tool.name, tool, length: { seconds } }));
const ours = (name: string, settings: Settings): Entry => ({ name, tool: TOOLS.throttle, ...settings });
const once = (plan: Plan): Plan => ({ ...plan, rounds: 1 });
const leadOfFirst = ({ tools }: Plan): Column => lead(`${tools[0]?.name}'s rate over it`);

/** Each gives a Markdown table. */
export const SIDE_BY_SIDE: Record<string, (plan: Plan) => Promise<string>> = {
  chunks: (plan) =>
    table("chunks", everyTool(plan), plan, [
      rate("Chunks a second", SCENARIOS.chunks.chunks),
      leadOfFirst(plan),
      MOCK_BUSY,
    ]),
  requests: (plan) =>
    table("requests", everyTool(plan), plan, [rate("Requests a second"), leadOfFirst(plan), MOCK_BUSY]),
  // One round, of hundreds of replies. It is long, so that the first turn, which opens every connection, is a small part.
  ttft: (plan) =>
    table("ttft", everyTool({ ...plan, seconds: 3 * plan.seconds }), once(plan), [
      ["Its median TTFT, ms", (trials) => middle(trials, (each) => each.medianTtftMs).toFixed(2)],
      ["The mock's, ms", (trials) => middle(trials, ({ mock }) => mock.medianTtftMs).toFixed(2)],
      [
        "Error, ms",
        (trials) => middle(trials, (each) => each.medianTtftMs - Number(each.mock.medianTtftMs)).toFixed(2),
      ],
      REQUESTS,
      MOCK_BUSY,
    ]),
};

export const THROTTLE_ALONE: Record<string, (plan: Plan) => Promise<string>> = {
  streams: (plan) =>
    table("streams", [ours("Throttle", { length: { seconds: 10 } })], once(plan), [
      PEAK,
      ["Streams open at once", (trials) => whole(middle(trials, ({ mock }) => mock.peakStreams))],
      MOCK_BUSY,
    ]),
  memory: (plan) =>
    table(
      "requests",
      [100_000, 1_000_000].map((requests) => ours(`Throttle, ${whole(requests)} requests`, { length: { requests } })),
      once(plan),
      [PEAK, REQUESTS],
    ),
  // Long replies cost the mock least, and so leave most of its core to a second worker.
  workers: (plan) =>
    table(
      "workers",
      [2, 1].map((workers) =>
        ours(`Throttle on two cores, --workers ${workers}`, {
          length: { seconds: plan.seconds },
          workers,
          cores: `${TOOL_CORE},${MOCK_CORE}`,
        }),
      ),
      plan,
      [rate("Chunks a second", SCENARIOS.workers.chunks), lead("Two workers' rate over it"), PEAK, MOCK_BUSY],
    ),
};
