// A provider of every protocol that takes no time.
import { embeddingsReply, WIRES, wireAt } from "../../fixtures/wires/index.ts";
import { CHUNK_GAP_MS, SENTENCE, STREAM_CHUNKS } from "../gateway/payloads.ts";
import { pace, serveRaw, wholeReply } from "../support/raw-server.ts";
import { modelOf } from "./subjects.ts";

const usage = { input: 200, output: STREAM_CHUNKS };
const EMBEDDINGS = wholeReply(JSON.stringify(embeddingsReply("text-embedding-3-small", usage.input, 1_536)));
const REPLIES = new Map(
  WIRES.map((wire) => {
    const model = modelOf(wire);
    const { start, pieces, end } = wire.stream({ model, pieces: Array(STREAM_CHUNKS).fill(" ledger"), usage });
    const whole = wholeReply(JSON.stringify(wire.whole({ model, pieces: [SENTENCE.repeat(6)], usage })));
    return [wire, { whole, type: wire.streamType, start, piece: (index: number) => pieces[index] ?? "", end }];
  }),
);

serveRaw(Number(process.argv[2]), (socket, start) => {
  const line = start.slice(0, start.indexOf("\r"));
  const reply = REPLIES.get(wireAt(line));
  if (line.includes("/embeddings") || reply === undefined) socket.write(EMBEDDINGS);
  else if (/"stream":true/.test(start) || /[-:]stream/.test(line)) pace(socket, reply, STREAM_CHUNKS, CHUNK_GAP_MS);
  else socket.write(reply.whole);
});
