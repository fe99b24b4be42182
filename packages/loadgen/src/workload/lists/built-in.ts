import type { Prompt } from "../prompt.ts";

/** Of about one length, and each asks for a long answer, so that every block does the same work. */
export const BUILT_IN_PROMPTS: readonly Prompt[] = [
  "Explain in detail how a lighthouse keeper's working day changed once electric lamps replaced oil, step by step.",
  "Write a long guide for a beginner who wants to grow tomatoes on a balcony, from sowing the seeds to the harvest.",
  "Describe at length how a database keeps its data safe when the power fails in the middle of writing a record.",
  "Tell a long story about a night baker who finds a hand-drawn map in a sack of flour and decides to follow it.",
  "Compare, in several paragraphs, travelling across a continent by train with making the same journey by bicycle.",
  "Write a Python function that merges overlapping date ranges, and then explain every line of it to a new student.",
  "List ten ways for a small library to bring in more readers, and give a full paragraph of reasons for each one.",
  "Explain thoroughly why the sea has tides, why they differ from coast to coast, and how sailors predict them.",
].map((content) => [{ role: "user", content }]);

/** None of them is measured, so a warm-up leaves nothing in a cache that a measured request could use. */
export const WARMUP_PROMPTS: readonly Prompt[] = [
  "Give a full account of how wool becomes a winter coat, from the shearing of the sheep to the sewing of the buttons.",
  "Plan a week of walking in the hills for a family of four, with a long paragraph about each of the seven days.",
  "Set out carefully how a letter posted in one country is sorted, carried and delivered to a door in another.",
].map((content) => [{ role: "user", content }]);
