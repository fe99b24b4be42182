import { type FieldEdits, setFields } from "../json/set-fields.ts";
import type { Changes, RequestSummary } from "../protocol.ts";
import { readsCap } from "./cap-field.ts";

export function changeRequest(body: Buffer, request: RequestSummary, { askForUsage, outputCap }: Changes): Buffer {
  if (!askForUsage && !outputCap) return body;
  const edits: FieldEdits = new Map();
  if (askForUsage) {
    edits.set("stream_options", (old = "null") => JSON.stringify({ ...JSON.parse(old), include_usage: true }));
  }
  if (outputCap) {
    const { tokens, field } = outputCap;
    const fields = new Set(request.capFields);
    if (!readsCap(request, field)) fields.add(field === "either" ? "max_tokens" : field);
    for (const name of fields) {
      edits.set(name, (old) => String(Number(old) > 0 ? Math.min(Number(old), tokens) : tokens));
    }
  }
  return setFields(body, edits, request.changeableFields);
}
