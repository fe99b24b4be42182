import { getInput, getMultilineInput } from "@actions/core";

/** Inputs that are flags of `throttle check` under the same name, which checks their values. */
const FLAGS = ["url", "gpu-hourly-rate", "model", "concurrency", "label", "fail-if-costlier"];

/** A shell passes on only variables whose names have no hyphen. */
function input(name: string): string {
  return getInput(name.replaceAll("-", "_"));
}

/** Each value is joined to its flag, so none can be taken for a flag itself. */
export function checkArguments(): string[] {
  const lines = (name: string): string[] => getMultilineInput(name).filter(Boolean);
  return [
    ...FLAGS.filter(input).map((name) => `--${name}=${input(name)}`),
    ...lines("config").map((setting) => `--config=${setting}`),
    ...(input("api-key") ? ["--api-key-env=INPUT_API_KEY"] : []),
    ...lines("flags").map((line) => {
      if (line.startsWith("--")) return line.replace(/^(--[\w-]+)\s+/, "$1=");
      throw new Error('The input "flags" takes one flag a line, with its value, as in "--blocks 8".');
    }),
  ];
}

export function choice<const Name extends string>(name: string, choices: readonly Name[]): Name {
  const chosen = choices.find((each) => each === input(name).toLowerCase());
  if (chosen) return chosen;
  throw new Error(`The input "${name}" must be one of ${choices.join(", ")}.`);
}
