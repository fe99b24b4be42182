import type { ExtraCounts } from "@throttle/pricing";
import { fieldsOf, type Loose, nameOf } from "../json/loose.ts";

/** A shell, or a call to one, that the provider hosts. */
export function isContainer({ environment }: Loose): boolean {
  return nameOf(fieldsOf(environment).type)?.startsWith("container") ?? false;
}

/** What the provider's own tools did, from a response's output items. */
export function toolCounts(output: readonly unknown[]): ExtraCounts {
  const counts = { webSearches: 0, fileSearches: 0, unpricedTools: 0 };
  let container = 0;
  for (const item of output.map(fieldsOf)) {
    // Opening a page, or finding text in one, is not charged as a search.
    if (item.type === "web_search_call" && (fieldsOf(item.action).type ?? "search") === "search") counts.webSearches++;
    else if (item.type === "file_search_call") counts.fileSearches++;
    else if (item.type === "image_generation_call") counts.unpricedTools++;
    else if (item.type === "code_interpreter_call" || isContainer(item)) container = 1;
  }
  counts.unpricedTools += container;
  return counts;
}
