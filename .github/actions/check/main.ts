import { setFailed, setOutput, summary, warning } from "@actions/core";
import { checkArguments, choice } from "./inputs.ts";
import { runCheck } from "./run-check.ts";

const COSTLIER = 4;
const NOT_JUDGED = 5;

async function main(): Promise<void> {
  const ifNotJudged = choice("if-not-judged", ["warn", "fail"]);
  const { exitCode, result } = runCheck(checkArguments());

  const outputs = {
    verdict: result?.verdict,
    "exit-code": exitCode,
    "check-id": result?.id,
    "usd-per-million": result?.usdPerMillion[result.metric]?.mean,
    "cost-change-percent": result?.costChangePercent?.estimate,
    "result-file": result?.file,
    keep: result?.saved,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);

  const failure = `"throttle check" failed (exit ${exitCode}). The step's log has the cause and the cure.`;
  await summary.addRaw(result?.share ?? failure, true).write();
  if (result && exitCode === COSTLIER) {
    setFailed('A token costs more than it did. To accept that, run once with fail-if-costlier: "".');
  } else if (result && exitCode === NOT_JUDGED) {
    (ifNotJudged === "fail" ? setFailed : warning)("The change could not be judged. The job summary says why.");
  } else if (!result || exitCode !== 0) {
    setFailed(failure);
  }
}

await main().catch(({ message }: Error) => setFailed(message));
