import { setTimeout as sleep } from "node:timers/promises";
import { Agent } from "undici";
import { CHUNK_GAP_MS, chatRequest, STREAM_CHUNKS, sharedClockUs } from "./payloads.ts";
import type { Endpoint } from "./wrk.ts";

/** Opens streams side by side, and gives each chunk's time from the mock to here. A lost chunk fails the run. */
export async function pacedStreams({ url, headers }: Endpoint, streams: number): Promise<number[]> {
  const agent = new Agent();
  const { origin, pathname: path } = new URL(url);
  const body = chatRequest(1024, { stream: true });
  const delaysMs: number[] = [];
  const read = async (_: unknown, index: number): Promise<void> => {
    // Real streams are not in step, and chunks that arrive together are cheaper to relay.
    await sleep((index * CHUNK_GAP_MS) / streams);
    const reply = await agent.request({ origin, path, method: "POST", headers, body });
    let partial = "";
    for await (const chunk of reply.body) {
      const nowUs = sharedClockUs();
      const lines = (partial + chunk).split("\n");
      partial = lines.pop() ?? "";
      for (const line of lines) {
        const sentUs = /"t(\d+)t"/.exec(line)?.[1];
        if (sentUs) delaysMs.push((nowUs - Number(sentUs)) / 1000);
      }
    }
  };
  await Promise.all(Array.from({ length: streams }, read)).finally(() => agent.destroy());
  if (delaysMs.length === streams * STREAM_CHUNKS) return delaysMs;
  throw new Error(`${url} delivered ${delaysMs.length} of ${streams * STREAM_CHUNKS} chunks.`);
}
