import type { Socket } from "node:net";

export interface StrangerLimits {
  /** How long a connection may last without showing a good key. */
  forMs: number;
  /** How many such connections there may be. The oldest makes way, so they cannot keep a new caller out. */
  most: number;
}

export const STRANGER_LIMITS: StrangerLimits = { forMs: 10_000, most: 4_096 };

/** The connections that have not yet carried a call that was let in. */
export class Strangers {
  readonly #deadlines = new Map<Socket, NodeJS.Timeout>();

  constructor(private readonly limits: StrangerLimits) {}

  add(socket: Socket): void {
    const [oldest] = this.#deadlines.keys();
    if (oldest && this.#deadlines.size >= this.limits.most) this.remove(oldest.destroy());
    this.#deadlines.set(socket, setTimeout(() => socket.destroy(), this.limits.forMs).unref());
    socket.once("close", () => this.remove(socket));
  }

  remove(socket: Socket): void {
    if (this.#deadlines.size === 0) return;
    clearTimeout(this.#deadlines.get(socket));
    this.#deadlines.delete(socket);
  }
}
