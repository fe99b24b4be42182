import type { UpstreamListener } from "@throttle/governor";
import type { Headers } from "@throttle/protocols";
import type { LocalCaller } from "./local-caller.ts";

export interface Reply {
  status: number;
  headers: Headers;
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Sends a request through an SDK's own transport, and feeds the reply to the governor no faster than it asks. */
export async function relay(
  send: (signal: AbortSignal) => Promise<Reply>,
  listener: UpstreamListener,
  caller: LocalCaller,
): Promise<void> {
  const controller = new AbortController();
  let paused: Promise<void> | undefined;
  let resume = (): void => {};
  listener.onSend({
    pause() {
      paused ??= new Promise((resolve) => {
        resume = resolve;
      });
    },
    resume() {
      paused = undefined;
      resume();
    },
    abort(reason) {
      controller.abort(reason);
      resume();
    },
  });
  try {
    controller.signal.throwIfAborted();
    const { status, headers, body } = await send(controller.signal);
    listener.onResponse(status, headers);
    for await (const chunk of body) {
      listener.onData(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length));
      if (paused) await paused;
      controller.signal.throwIfAborted();
    }
    controller.signal.throwIfAborted();
  } catch (error) {
    controller.abort(error);
    caller.lost(error, listener);
    return;
  }
  listener.onEnd();
}
