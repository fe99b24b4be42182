import type { RequestDocument } from "@throttle/access";
import * as z from "zod";
import { limitFlags, pageFlags, text } from "../access/flags.ts";
import { type InputOf, operate } from "../admin/operate.ts";
import type { Context } from "../context/context.ts";
import { renderRequest, renderRequests } from "../render/access/policy.ts";

export async function requestChange(context: Context): Promise<number> {
  return print(
    context,
    await operate(context, "policy.request", context.flags(z.object({ team: text, ...limitFlags }))),
  );
}

export async function listChanges(context: Context): Promise<number> {
  const filter = context.flags(z.object({ team: text, state: text, ...pageFlags }));
  const page = await operate(context, "policy.list", filter as InputOf<"policy.list">);
  return context.terminal.print(page, () => renderRequests(page));
}

export async function showChange(context: Context): Promise<number> {
  return print(context, await operate(context, "policy.show", { id: context.args[0] ?? "" }));
}

export const approveChange = (context: Context): Promise<number> => decide(context, "policy.approve");
export const rejectChange = (context: Context): Promise<number> => decide(context, "policy.reject");

async function decide(context: Context, name: "policy.approve" | "policy.reject"): Promise<number> {
  const { note } = context.flags(z.object({ note: text }));
  return print(context, await operate(context, name, { id: context.args[0] ?? "", note }));
}

function print({ terminal }: Context, request: RequestDocument): number {
  return terminal.print(request, () => renderRequest(request));
}
