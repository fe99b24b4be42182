import { createServer, type Socket } from "node:net";

/** Streamed requests are short, so a longer body is counted and not kept. */
const LONGEST_READ_BODY = 4096;

/** A server that takes no time. It shares a core with the load, so `answer` gets only the start of each request. */
export function serveRaw(port: number, answer: (socket: Socket, start: string) => void): void {
  createServer({ noDelay: true }, (socket) => {
    let text = "";
    let unread = 0;
    const finish = (): void => {
      answer(socket, text);
      text = "";
    };
    socket.on("error", () => {});
    socket.on("data", (chunk) => {
      if (unread > 0) {
        unread -= chunk.length;
        if (unread <= 0) finish();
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
      else finish();
    });
  }).listen({ port, host: "127.0.0.1", backlog: 4096 });
}

export function wholeReply(json: string): Buffer {
  return Buffer.from(
    `HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
  );
}

/** Writes `start` at once, then each of `count` pieces after a gap, then `end`. */
export function pace(
  socket: Socket,
  {
    type,
    start,
    piece,
    end,
  }: { type: string; start: Buffer | string; piece(index: number): Buffer | string; end: Buffer | string },
  count: number,
  gapMs: number,
): void {
  const framed = (bytes: Buffer | string, before = "", after = ""): Buffer => {
    const size = Buffer.byteLength(bytes);
    const parts = size === 0 ? [before, after] : [`${before}${size.toString(16)}\r\n`, bytes, `\r\n${after}`];
    return Buffer.concat(parts.map((part) => Buffer.from(part)));
  };
  socket.write(framed(start, `HTTP/1.1 200 OK\r\nContent-Type: ${type}\r\nTransfer-Encoding: chunked\r\n\r\n`));
  let sent = 0;
  const timer = setInterval(() => {
    if (sent < count && socket.writable) return socket.write(framed(piece(sent++)));
    clearInterval(timer);
    return socket.write(framed(end, "", "0\r\n\r\n"));
  }, gapMs);
}
