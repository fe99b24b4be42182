import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../support/random.ts";
import type { Model } from "./models.ts";

const BYTES_A_TOKEN = 3.7;
const BURSTS = 6;
const BURST_GAP_MS = 4;

export interface Provider {
  url: string;
  /** What it would invoice, in nanodollars. */
  bill(): number;
  calls(): number;
  close(): void;
}

/** Every long text in a request, which is its conversation in any protocol. */
function turnsIn(body: string): string[] {
  const turns: string[] = [];
  JSON.parse(body, (_, value) => {
    if (typeof value === "string" && value.length >= 100) turns.push(value);
    return value;
  });
  return turns;
}

const tokensIn = (turns: string[]): number =>
  Math.ceil(Buffer.byteLength(turns.join("")) / BYTES_A_TOKEN) + 4 * turns.length;

/** A provider with a prompt cache and a bill of its own. Only Bedrock bills for what it writes after its caller has left. */
export async function startProvider({ wire, name, rates }: Model, counts: boolean, seed: number): Promise<Provider> {
  const random = new Random(seed);
  let cached: string[] = [];
  let [bill, calls] = [0, 0];

  async function answer(body: string, response: ServerResponse): Promise<void> {
    const turns = turnsIn(body);
    const fresh = turns.findIndex((turn, index) => turn !== cached[index]);
    const cacheRead = tokensIn(turns.slice(0, fresh === -1 ? undefined : fresh));
    const rest = tokensIn(turns) - cacheRead;
    cached = turns;
    const output = Math.min(100 + random.below(1_000), wire.capIn(JSON.parse(body)) ?? Infinity);
    const usage = {
      input: rates.cacheWrite ? 3 : rest + 3,
      cacheRead,
      cacheWrite: rates.cacheWrite ? rest : 0,
      output,
    };
    const pieces = Array<string>(BURSTS).fill("word ".repeat(Math.ceil(output / BURSTS)));
    const stream = wire.stream({ model: name, pieces, usage });
    calls++;
    bill += usage.input * rates.input + cacheRead * rates.cacheRead + usage.cacheWrite * (rates.cacheWrite ?? 0);
    response.writeHead(200, { "content-type": wire.streamType }).write(stream.start);
    let sent = 0;
    for (; sent < BURSTS && (!response.destroyed || wire.api === "bedrock"); sent++) {
      response.write(stream.pieces[sent]);
      await sleep(BURST_GAP_MS);
    }
    bill += Math.ceil((output * sent) / BURSTS) * rates.output;
    response.end(stream.end);
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (!wire.count?.path.test(request.url ?? "")) return answer(body, response);
    return counts
      ? response.end(JSON.stringify(wire.count.reply(tokensIn(turnsIn(body)) + 3)))
      : response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, bill: () => bill, calls: () => calls, close: () => server.close().closeAllConnections() };
}
