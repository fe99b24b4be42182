import type { NotRun } from "../run/find-model.ts";
import { inPrivateFolder, runChild } from "./child.ts";
import { GUIDELLM_VERSION, INSTALL } from "./release.ts";

/** Undefined when the program is the pinned release. It is given no key until then. */
export async function refuseOtherRelease(executable: string, signal: AbortSignal): Promise<NotRun | undefined> {
  const ending = await inPrivateFolder((folder) =>
    runChild({ executable, args: ["--version"], folder, readOutput: true, signal }),
  );
  const refused = (fault: string): NotRun => ({ kind: "refused", problem: `${executable} ${fault}. ${INSTALL}.` });
  if (ending.kind === "not-started")
    return refused(ending.code === "ENOENT" ? "was not found" : `cannot be run (${ending.code})`);
  const version = ending.status === 0 ? /^guidellm version: ([\w.+]{1,40})$/m.exec(ending.output)?.[1] : undefined;
  if (version === undefined) return refused("did not answer --version as GuideLLM does");
  return version === GUIDELLM_VERSION ? undefined : refused(`is GuideLLM ${version}, and not ${GUIDELLM_VERSION}`);
}
