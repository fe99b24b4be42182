import type { SendAlert } from "./outbox.ts";

const TIMEOUT_MS = 5_000;

/** Posts each alert as JSON. The URL is often a credential, so it is in no error, and no redirect is followed. */
export function webhook(url: string): SendAlert {
  return async (alert) => {
    const reply = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", "idempotency-key": alert.id },
      body: JSON.stringify(alert),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(({ name, cause }: Error & { cause?: NodeJS.ErrnoException }) => {
      throw new Error(`The alert webhook could not be reached (${cause?.code ?? name}).`);
    });
    await reply.body?.cancel();
    if (!reply.ok) throw new Error(`The alert webhook answered ${reply.status}.`);
  };
}
