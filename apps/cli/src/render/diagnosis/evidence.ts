import { type Diagnosis, type Level, loadName } from "@throttle/experiments";
import { count, figure, plural } from "../figures.ts";

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** What was seen, a sentence each. */
export function evidenceFor({ levels, shares, causes, doubt, metrics }: Diagnosis): string[] {
  const [alone, top] = [levels[0], levels.at(-1)];
  if (alone === undefined || top === undefined || alone === top) return [];
  if (doubt === "other-traffic") return levels.flatMap(countedOtherwise);
  if (shares === null && doubt !== "one-slot") return [];
  const { timeline } = top;
  const suspected = (cause: string): boolean => [...causes, doubt].some((found) => found?.includes(cause));
  return [
    `At ${loadName(top.load)} a request took ${top.slowdown.toFixed(2)} times as long as alone.`,
    typeof timeline?.cap === "number" &&
      !causes.includes("front-end") &&
      `The server ran ${count(timeline.cap)} of ${count(top.inFlight)} requests at a time, and the others waited.`,
    suspected("front-end") &&
      timeline !== null &&
      `Requests started one by one, ${figure(timeline.startEveryMs)} ms apart, and a lone request waits ${figure(alone.ttftMs)} ms.`,
    causes.includes("kv-cache") &&
      timeline !== null &&
      timeline.pauses > 0 &&
      `Answers stopped ${plural(timeline.pauses, "time")} while others went on, for ${percent(timeline.pausedShare)} of their time.`,
    shares !== null &&
      `Of the server's time, ${percent(shares.fixed)} went to each step's fixed cost, ${percent(shares.arithmetic)} to arithmetic and prefill, and ${percent(shares.host)} to host delays.`,
    causes.includes("slots") &&
      timeline?.cap === 1 &&
      "It never ran two together, so what a batch gains was not measured.",
    ...(metrics === "used" ? reported(top) : countedOtherwise(top)),
  ].filter((sentence) => typeof sentence === "string");
}

function reported({ server }: Level): string[] {
  const { queueMs = null, meanWaiting = null, peakKvUse = null, preemptions = null } = server ?? {};
  const said = [
    meanWaiting !== null && `${meanWaiting.toFixed(1)} requests waiting on average`,
    queueMs !== null && `${count(queueMs)} ms a request in its queue`,
    peakKvUse !== null && `the KV cache up to ${percent(peakKvUse)} full`,
    preemptions !== null && plural(preemptions, "eviction"),
  ].filter(Boolean);
  return said.length > 0 ? [`Its metrics showed ${said.join(", ")}.`] : [];
}

function countedOtherwise({ server, load, requests, outputTokens }: Level): string[] {
  if (server === null || server.counted === "probe") return [];
  const tokens = `${count(server.outputTokens ?? 0)} output tokens for the probe's ${count(requests * outputTokens)}`;
  return [
    server.counted === "more"
      ? `At ${loadName(load)} the metrics showed other requests, and counted ${tokens}.`
      : `The metrics were left out, since they counted ${tokens}: one replica of several, another server, or a restart.`,
  ];
}
