import { type FieldEdits, setFields } from "../json/set-fields.ts";
import type { Changes, RequestSummary } from "../protocol.ts";
import { readsCap } from "./cap-field.ts";

export function changeRequest(body: Buffer, request: RequestSummary, { askForUsage, outputCap }: Changes): Buffer {
  if (!askForUsage && !outputCap) return body;
  const edits: FieldEdits = new Map();
  if (askForUsage) edits.set("stream_options", withUsage);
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

function withUsage(options = "null"): string {
  const present = Object.keys(JSON.parse(options) ?? {});
  if (present.length === 0) return '{"include_usage":true}';
  return setFields(Buffer.from(options), new Map([["include_usage", () => "true"]]), present).toString();
}
