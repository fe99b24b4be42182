export type Variant = "baseline" | "candidate";

/** Why the server is not there, with the cure. */
export type NotReady = { problem: string } | undefined;

/** A script may change a server with no gap in its service, or may have changed nothing. */
export type Switched = NotReady | { problem?: undefined; restartUnseen: true };

/** Puts one of two configurations behind a URL. */
export interface Switcher {
  /** Resolves once that configuration answers, or at once when the signal fires. */
  switchTo(variant: Variant, position: string, signal: AbortSignal): Promise<Switched>;
  close(): Promise<void>;
}
