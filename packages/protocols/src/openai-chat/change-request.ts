import { atMost, type FieldEdits, setFields, within } from "../json/set-fields.ts";
import type { Changes, RequestSummary } from "../protocol.ts";
import { readsCap } from "./cap-field.ts";

export function changeRequest(body: Buffer, request: RequestSummary, { askForUsage, outputCap }: Changes): Buffer {
  if (!askForUsage && !outputCap) return body;
  const edits: FieldEdits = new Map();
  if (askForUsage) edits.set("stream_options", within(new Map([["include_usage", () => "true"]])));
  if (outputCap) {
    const { tokens, field } = outputCap;
    const fields = new Set(request.capFields);
    if (!readsCap(request, field)) fields.add(field === "either" ? "max_tokens" : field);
    for (const name of fields) edits.set(name, atMost(tokens));
  }
  return setFields(body, edits, request.fields);
}
