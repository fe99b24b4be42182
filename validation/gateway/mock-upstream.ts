// A model server that takes no time. It shares a core with the load, so it reads no more of a request than it must.
import { createServer, type Socket } from "node:net";
import { CHUNK_GAP_MS, STREAM_CHUNKS, sharedClockUs, streamEvent, USAGE, WHOLE_REPLY } from "./payloads.ts";

const WHOLE = Buffer.from(
  `HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(WHOLE_REPLY)}\r\n\r\n${WHOLE_REPLY}`,
);
/** Streamed requests are short, so a longer body is counted and not kept. */
const LONGEST_READ_BODY = 4096;

function stream(socket: Socket): void {
  const framed = (text: string): string => `${text.length.toString(16)}\r\n${text}\r\n`;
  const delta = (fields: object, finish_reason: string | null = null): string =>
    streamEvent({ choices: [{ index: 0, delta: fields, finish_reason }] });
  const head = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n";
  socket.write(head + framed(delta({ role: "assistant", content: "" })));
  let sent = 0;
  const timer = setInterval(() => {
    if (sent++ < STREAM_CHUNKS && socket.writable)
      return socket.write(framed(delta({ content: `t${sharedClockUs()}t` })));
    clearInterval(timer);
    const end = `${delta({}, "stop")}${streamEvent({ choices: [], usage: USAGE })}data: [DONE]\n\n`;
    return socket.write(`${framed(end)}0\r\n\r\n`);
  }, CHUNK_GAP_MS);
}

createServer({ noDelay: true }, (socket) => {
  let text = "";
  let unread = 0;
  socket.on("error", () => {});
  socket.on("data", (chunk) => {
    if (unread > 0) {
      unread -= chunk.length;
      if (unread <= 0) socket.write(WHOLE);
      return;
    }
    const earlier = text.length;
    text += chunk.toString("latin1", 0, 2 * LONGEST_READ_BODY);
    const bodyAt = text.indexOf("\r\n\r\n") + 4;
    if (bodyAt < 4) return;
    const head = text.slice(0, bodyAt);
    const length = Number(/content-length: *(\d+)/i.exec(head)?.[1] ?? 0);
    const missing = bodyAt + length - earlier - chunk.length;
    if (missing > 0 && length <= LONGEST_READ_BODY) return;
    if (/transfer-encoding/i.test(head)) socket.destroy();
    else if (missing > 0) unread = missing;
    else if (/"stream": ?true/.test(text)) stream(socket);
    else socket.write(WHOLE);
    text = "";
  });
}).listen({ port: Number(process.argv[2]), host: "127.0.0.1", backlog: 4096 });
