import type { CommandSpec, Flag } from "./command-spec.ts";

const NOW: Flag = { syntax: "--now", help: "also change the running period, as a recorded adjustment" };

/** The commands that define budgets, and show and repair the ledger. */
export const BUDGET_COMMANDS: readonly CommandSpec[] = [
  {
    group: "Govern",
    syntax: "init",
    summary: "write a starter throttle.yaml, and nothing else",
    action: "init",
    needs: { file: "none", ledger: "later" },
  },
  {
    group: "Govern",
    syntax: "config",
    summary: "check throttle.yaml, and store its budgets",
    subcommands: [
      {
        syntax: "check",
        summary: "validate the file and compare it with the ledger",
        action: "checkConfig",
        needs: { ledger: "read-only" },
      },
      {
        syntax: "show",
        summary: "what is in effect, and where each value came from",
        action: "showConfig",
        needs: { ledger: "read-only" },
      },
      {
        syntax: "diff",
        summary: "what apply would change",
        flags: [NOW],
        action: "diffConfig",
        needs: { ledger: "read-only" },
      },
      {
        syntax: "apply",
        summary: "store the file's budgets in the ledger",
        flags: [
          NOW,
          { syntax: "--expect <token>", help: "refuse if anything changed since the diff that printed this" },
        ],
        action: "applyConfig",
      },
    ],
  },
  {
    group: "Govern",
    syntax: "define",
    summary: "store a budget without a file",
    example:
      "throttle define --id research --budget '$400' --borrow 72h --rollover credit\n  throttle define --id agents --parent research --budget '$10/day'",
    flags: [
      { syntax: "--id <budget>", help: "the budget's id" },
      { syntax: "--budget <amount>", help: "dollars for each period, as '$400' or '$10/day'", aliases: ["--amount"] },
      { syntax: "--parent <budget>", help: "a budget that its spending also consumes" },
      { syntax: "--name <text>", help: "the name to show" },
      {
        syntax: "--recur <period>",
        help: "daily, weekly, '2 weeks', once; by default the parent's, or monthly",
        aliases: ["--every"],
      },
      { syntax: "--timezone <zone>", help: "such as Europe/Paris; by default the parent's, or UTC" },
      { syntax: "--anchor <date>", help: "the first day", aliases: ["--start"] },
      { syntax: "--end <date>", help: "the last day; without --recur, the budget is one range" },
      { syntax: "--limit <kind>", help: "hard, the default, or soft" },
      { syntax: "--pacing <kind>", help: "linear, the default, or none" },
      { syntax: "--borrow <time>", help: "how far ahead of its pace it may spend, as 72h" },
      { syntax: "--rollover <mode>", help: "credit carries unspent money forward" },
      { syntax: "--rollover-cap <cap>", help: "at most this much, as 25% or '$100'" },
      { syntax: "--counts <calls>", help: "all, the default, or only metered ones" },
      { syntax: "--alerts <percents>", help: "by default 50,80,100; or none" },
      { syntax: "--replace", help: "change a budget that is already defined" },
      NOW,
    ],
    action: "define",
    needs: { file: "places" },
  },
  {
    group: "Govern",
    syntax: "rename <budget> <name...>",
    summary: "change the name that a budget is shown with",
    action: "rename",
  },
  {
    group: "Govern",
    syntax: "ceiling",
    summary: "the emergency limit on a day's paid calls",
    subcommands: [
      {
        syntax: "set <amount>",
        summary: "in force at once; 0 stops paid calls",
        example: "throttle ceiling set 0",
        action: "setCeiling",
      },
      { syntax: "clear", summary: "remove it", action: "clearCeiling" },
      {
        syntax: "show [amount]",
        summary: "the ceiling, and today's paid calls",
        action: "showCeiling",
        isDefault: true,
      },
    ],
  },
  {
    group: "Govern",
    syntax: "reconcile",
    summary: "repair the ledger, resolve unknown calls, or take in a bill",
    example:
      "throttle reconcile --dry-run\n  throttle reconcile --resolve all --at-hold\n  throttle reconcile --bill costs.csv\n  throttle reconcile --agentcore usage.jsonl",
    flags: [
      { syntax: "--dry-run", help: "say what would be done, and write nothing" },
      {
        syntax: "--resolve <request|all>",
        help: "add a line to this call, or to every unknown one; repeat for more",
        repeatable: true,
      },
      { syntax: "--cost <dollars>", help: "... saying that each cost this" },
      { syntax: "--not-run", help: "... saying that it did not run" },
      { syntax: "--at-hold", help: "... charging what is held for it" },
      { syntax: "--at-price", help: "... charging its measured usage at the model's price today" },
      {
        syntax: "--id <budget>",
        help: "list or resolve only the calls that counted in this budget",
        aliases: ["--budget"],
      },
      { syntax: "--bill <file>", help: "compare a provider's CSV or JSON cost export with the ledger" },
      { syntax: "--provider <name>", help: "the provider that the bill is from" },
      { syntax: "--agentcore <file>", help: "charge each AgentCore session in these usage logs, once" },
      { syntax: "--vcpu-hour <dollars>", help: "... at this rate for a vCPU-hour, not the list price" },
      { syntax: "--gb-hour <dollars>", help: "... and this for a GB-hour" },
    ],
    action: "reconcile",
    needs: { file: "places", ledger: "later" },
  },
  {
    group: "See",
    syntax: "status [budget]",
    summary: "what is spent, held and left, the pace and the forecast",
    example: "throttle status --id agents --chain --estimate 2.50",
    flags: [
      { syntax: "--id <budget>", help: "this budget, not the default or last used one", aliases: ["--budget"] },
      { syntax: "--chain", help: "show each budget above it in full" },
      { syntax: "--estimate <dollars>", help: "say whether a paid call of this cost is admissible now" },
    ],
    action: "status",
  },
  {
    group: "See",
    syntax: "requests [request]",
    summary: "the latest calls with their tokens and cost, or one in full",
    flags: [
      { syntax: "--limit <n>", help: "how many", default: "20" },
      { syntax: "--id <budget>", help: "only those that counted in this budget", aliases: ["--budget"] },
      { syntax: "--run <name>", help: "only those with this run label" },
      { syntax: "--person <name>", help: "only those made with this person's keys" },
      { syntax: "--machine <name>", help: "only those made with a key that names this machine" },
      { syntax: "--team <name>", help: "only those made with this team's keys" },
      { syntax: "--lane <name>", help: "only those in this lane" },
    ],
    action: "requests",
  },
  {
    group: "See",
    syntax: "receipt [run...]",
    summary: "what a run cost, and the cost of each accepted outcome",
    example:
      "throttle receipt --cohort march --fix task-1 task-2\n  throttle receipt task-1 --accept\n  throttle receipt --cohort march",
    flags: [
      { syntax: "--accept", help: "mark the run's result as accepted" },
      { syntax: "--reject", help: "mark it as rejected" },
      { syntax: "--cohort <name>", help: "report on a cohort of runs" },
      { syntax: "--fix", help: "make that cohort of the runs given, before any begins" },
    ],
    action: "receipt",
    needs: { file: "places" },
  },
];
