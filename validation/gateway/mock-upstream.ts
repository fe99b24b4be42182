// A Chat Completions server that takes no time, and stamps each chunk of a stream.
import { pace, serveRaw, wholeReply } from "../support/raw-server.ts";
import { CHUNK_GAP_MS, STREAM_CHUNKS, sharedClockUs, streamEvent, USAGE, WHOLE_REPLY } from "./payloads.ts";

const delta = (fields: object, finish_reason: string | null = null): string =>
  streamEvent({ choices: [{ index: 0, delta: fields, finish_reason }] });

const WHOLE = wholeReply(WHOLE_REPLY);
const STREAM = {
  type: "text/event-stream",
  start: delta({ role: "assistant", content: "" }),
  piece: () => delta({ content: `t${sharedClockUs()}t` }),
  end: `${delta({}, "stop")}${streamEvent({ choices: [], usage: USAGE })}data: [DONE]\n\n`,
};

serveRaw(Number(process.argv[2]), (socket, start) => {
  if (/"stream": ?true/.test(start)) pace(socket, STREAM, STREAM_CHUNKS, CHUNK_GAP_MS);
  else socket.write(WHOLE);
});
