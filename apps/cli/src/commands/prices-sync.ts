import { basename } from "node:path";
import { readText } from "@throttle/config";
import { readPriceList } from "@throttle/pricing";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { seconds, switchedOn } from "../context/values.ts";
import { type Download, displayName, download, isTrusted } from "../pricing/download.ts";
import { plural } from "../render/figures.ts";
import { renderSync, syncDocument } from "../render/prices-sync.ts";

const GENAI_PRICES = "https://raw.githubusercontent.com/pydantic/genai-prices/main/prices/new_data/v2/data.json";
const MAX_MEBIBYTES = 128;

export async function syncPrices(context: Context): Promise<number> {
  const { dryRun, reset, timeout } = context.flags(
    z.object({ dryRun: switchedOn, reset: switchedOn, timeout: seconds }),
  );
  const { terminal } = context;
  if (reset) {
    if (dryRun || context.args.length > 0)
      throw new UsageError("--reset goes alone. Leave out the source and --dry-run.");
    const dropped = await (await context.ledger()).prices.reset();
    return terminal.print(
      { dropped },
      () => `Dropped ${plural(dropped, "synced price")}. The bundled list prices apply.`,
    );
  }
  const { name, read } = await readSource(context.args[0] ?? GENAI_PRICES, timeout);
  const fail = (problem: string, exitCode: number): number =>
    terminal.fail(`${name} ${problem}. No price was changed.`, exitCode);
  if (read.kind === "failed") return fail(read.problem, 1);
  const parsed = await readPriceList(read.text, name);
  if (parsed.kind === "invalid") return fail(parsed.problem, 2);
  const { list } = parsed;
  const sync = { list, dryRun, changes: await (await context.ledger()).prices.sync(list, { dryRun }) };
  return terminal.print(syncDocument(sync), () => renderSync(sync));
}

/** The name is shown, and stored as the prices' origin. */
async function readSource(source: string, timeoutSeconds: number): Promise<{ name: string; read: Download }> {
  if (source.trim() === "") throw new UsageError("The source is empty. Give a URL or a file, or leave it out.");
  if (!/^\s*(https?:|[\w+.-]+:\/\/)/i.test(source)) {
    return { name: basename(source), read: { kind: "text", text: await readText(source, MAX_MEBIBYTES) } };
  }
  const url = URL.parse(source);
  if (!url || !isTrusted(url)) {
    throw new UsageError(
      "The URL must be valid and begin with https://, or http:// on this machine. Or give a file's path.",
    );
  }
  return { name: displayName(url), read: await download(url, { maxMebibytes: MAX_MEBIBYTES, timeoutSeconds }) };
}
