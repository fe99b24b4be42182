import { connect } from "node:http2";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "undici";
import { CHUNK_GAP_MS } from "../gateway/payloads.ts";
import type { Subject } from "./subjects.ts";

type Request = NonNullable<ReturnType<Subject["request"]>>;

interface Connection {
  /** Resolves at the end of a successful reply. A refusal is quicker than an answer, so it fails the run. */
  send(): Promise<void>;
  close(): void;
}

function http1(origin: string, request: Request): Connection {
  const client = new Client(origin);
  const send = (): Promise<void> =>
    new Promise((resolve, reject) =>
      client.dispatch(
        { ...request, method: "POST" },
        {
          onRequestStart() {},
          onResponseStart: (_, status) => status === 200 || reject(new Error(`${request.path} answered ${status}.`)),
          onResponseEnd: () => resolve(),
          onResponseError: (_, error) => reject(error),
        },
      ),
    );
  return { send, close: () => void client.destroy() };
}

function http2(origin: string, { path, headers, body }: Request): Connection {
  const session = connect(origin);
  const send = (): Promise<void> =>
    new Promise((resolve, reject) =>
      session
        .request({ ...headers, ":method": "POST", ":path": path, "content-length": body.length })
        .on(
          "response",
          (reply) => reply[":status"] === 200 || reject(new Error(`${path} answered ${reply[":status"]}.`)),
        )
        .on("error", reject)
        .on("end", resolve)
        .resume()
        .end(body),
    );
  return { send, close: () => session.destroy() };
}

/** Each connection sends until the time is up, and at least once. Gives how many were answered. */
export async function load(
  origin: string,
  subject: Subject,
  request: Request,
  connections: number,
  seconds: number,
): Promise<number> {
  const untilMs = performance.now() + seconds * 1000;
  let answered = 0;
  const loop = async (_: unknown, index: number): Promise<void> => {
    // Real streams are not in step, and chunks that arrive together are cheaper to relay.
    await sleep((index * CHUNK_GAP_MS) / connections);
    const connection = (subject.http2 ? http2 : http1)(origin, request);
    do {
      await connection.send();
      answered++;
    } while (performance.now() < untilMs);
    connection.close();
  };
  await Promise.all(Array.from({ length: connections }, loop));
  return answered;
}
