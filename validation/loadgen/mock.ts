// A streaming Chat Completions server that is faster than any client, and counts what it is asked.
import type { Socket } from "node:net";
import { streamEvent } from "../gateway/payloads.ts";
import { median } from "../support/machine.ts";
import { pace, serveRaw, wholeReply } from "../support/raw-server.ts";
import { PROMPT_TOKENS, SCENARIOS, type ScenarioName, SETTLE_MS, type Seen } from "./scenarios.ts";

/** Then comes a chunk with only the role, and one gap later the first token. */
const PREFILL_MS = 80;

const { concurrency, chunks, gapMs } = SCENARIOS[process.argv[3] as ScenarioName];

const delta = (fields: object, finish_reason: string | null = null): string =>
  streamEvent({ choices: [{ index: 0, delta: fields, logprobs: null, finish_reason }] });
const ROLE = delta({ role: "assistant", content: "" });
/** As in a real answer, no token is like the one before, and some need escapes or several bytes. */
const TOKENS = 'The server, once warm, wrote "café" and went on to the 42 other requests in its queue.\n\n'
  .split(/(?=[ ,.])/)
  .map((content) => delta({ content }));
const token = (index: number): string => TOKENS[index % TOKENS.length] ?? "";
const ending = (tokens: number): string[] => [
  delta({}, "length"),
  streamEvent({
    choices: [],
    usage: { prompt_tokens: PROMPT_TOKENS, completion_tokens: tokens, total_tokens: PROMPT_TOKENS + tokens },
  }),
  "data: [DONE]\n\n",
];

/** Each event is an HTTP chunk of its own, as vLLM sends them. */
const BURST = Buffer.from(
  [ROLE, ...Array.from({ length: chunks }, (_, index) => token(index)), ...ending(chunks), ""].reduce(
    (text, event) => `${text}${Buffer.byteLength(event).toString(16)}\r\n${event}\r\n`,
    "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n",
  ),
);

interface Mark {
  requests: number;
  atMs: number;
  cpuMs: number;
}

let requests = 0;
let firstAtMs: number | undefined;
let from: Mark | undefined;
let to: Mark | undefined;
let streams = 0;
let peakStreams = 0;
const ttftsMs: number[] = [];

/** A closed loop asks again only once it has read a reply, so whole turns of all its users count replies read. */
function count(): void {
  // Paced users are out of step, and so have no turns.
  if (requests++ % (gapMs === 0 ? concurrency : 1) !== 0) return;
  const atMs = performance.now();
  firstAtMs ??= atMs;
  if (atMs - firstAtMs < SETTLE_MS) return;
  const { user, system } = process.cpuUsage();
  to = { requests, atMs, cpuMs: (user + system) / 1000 };
  from ??= to;
}

function answerPaced(socket: Socket): void {
  const readAtMs = performance.now();
  // Replies of one length would keep every user in step, which no real load does.
  const tokens = chunks - (requests % (chunks / 2));
  peakStreams = Math.max(peakStreams, ++streams);
  const piece = (index: number): string => {
    if (index === 0) ttftsMs.push(performance.now() - readAtMs);
    if (index === tokens - 1) streams--;
    return token(index);
  };
  const reply = { type: "text/event-stream", start: ROLE, piece, end: ending(tokens).join("") };
  setTimeout(pace, PREFILL_MS, socket, reply, tokens, gapMs);
}

function seen(): Seen {
  const overSteadyPhase = (field: keyof Mark): number | null =>
    from && to && from !== to ? (to[field] - from[field]) / (to.atMs - from.atMs) : null;
  const perMs = overSteadyPhase("requests");
  return {
    requests,
    requestsPerSecond: perMs && perMs * 1000,
    busy: overSteadyPhase("cpuMs"),
    medianTtftMs: ttftsMs.length > 0 ? median(ttftsMs) : null,
    peakStreams,
  };
}

serveRaw(Number(process.argv[2]), (socket, start) => {
  if (!start.startsWith("POST")) return socket.write(wholeReply(JSON.stringify(seen())));
  count();
  return gapMs === 0 ? socket.write(BURST) : answerPaced(socket);
});
