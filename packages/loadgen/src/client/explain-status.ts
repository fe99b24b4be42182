import * as z from "zod";

const errorSchema = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

/** An HTTP error in the server's own words, if it gave any as JSON, and what to do about it. */
export function explainStatus(status: number, body: string, cureFor404: string): string {
  const said = messageIn(body);
  const advice = said?.includes("ignore_eos") ? "Pass --no-ignore-eos" : cure(status, cureFor404);
  return `answered ${status}${said ? ` (${said.replace(/\s+/g, " ").slice(0, 200)})` : ""}. ${advice}`;
}

function messageIn(body: string): string | undefined {
  try {
    return errorSchema.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

function cure(status: number, cureFor404: string): string {
  if (status < 400) return "Redirects are not followed: give the final URL";
  if (status === 401 || status === 403) return "Put its key in a variable, and name that with --api-key-env";
  if (status === 404 || status === 405) return cureFor404;
  if (status === 429) return "Lower the load, or wait";
  if (status === 503) return "Wait until the model has loaded";
  return status < 500 ? "Check --model, --max-tokens and the prompts" : "Look at the server's log";
}
