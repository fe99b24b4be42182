import { setFailed, setOutput, summary, warning } from "@actions/core";
import { checkArguments, choice } from "./inputs.ts";
import { runCheck } from "./run-check.ts";

const COSTLIER = 4;
const NOT_JUDGED = 5;

async function main(): Promise<void> {
  const ifNotJudged = choice("if-not-judged", ["warn", "fail"]);
  const keepCheck = choice("keep-check", ["auto", "always", "never"]);
  const { exitCode, result } = runCheck(checkArguments());

  // Kept, such a check would be the next baseline, and running the job again would pass.
  const rejected = exitCode === COSTLIER || (exitCode === NOT_JUDGED && result?.verdict === "output-changed");
  const outputs = {
    verdict: result?.verdict,
    "exit-code": exitCode,
    "check-id": result?.id,
    "usd-per-million": result?.usdPerMillion[result.metric]?.mean,
    "cost-change-percent": result?.costChangePercent?.estimate,
    "result-file": result?.file,
    keep: result?.saved && { auto: !rejected, always: true, never: false }[keepCheck],
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);

  const failure = `"throttle check" failed (exit ${exitCode}). The step's log has the cause and the cure.`;
  await summary.addRaw(result?.share ?? failure, true).write();
  if (result && exitCode === COSTLIER) {
    setFailed('A token costs more than it did. To accept that, run once with "keep-check: always".');
  } else if (result && exitCode === NOT_JUDGED) {
    (ifNotJudged === "fail" ? setFailed : warning)("The change could not be judged. The job summary says why.");
  } else if (!result || exitCode !== 0) {
    setFailed(failure);
  }
}

await main().catch(({ message }: Error) => setFailed(message));
