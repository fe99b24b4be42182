export { switchByCommand } from "./by-command.ts";
export { switchByHand } from "./by-hand.ts";
export type { Switcher, Variant } from "./switcher.ts";
