import type { Command } from "commander";
import { Context, type Needs } from "../context/context.ts";
import { Terminal } from "../terminal/terminal.ts";

/** Gives the exit code. */
type Run = (context: Context) => Promise<number>;

/** Each command's code is loaded only when it runs. */
const LOADERS = {
  demo: async () => (await import("../commands/demo.ts")).demo,
  cost: async () => (await import("../commands/cost.ts")).cost,
  check: async () => (await import("../commands/check.ts")).check,
  checkHistory: async () => (await import("../commands/check-history.ts")).checkHistory,
  shareCheck: async () => (await import("../commands/check-share.ts")).shareCheck,
  ab: async () => (await import("../commands/ab.ts")).ab,
  compare: async () => (await import("../commands/compare.ts")).compare,
  watch: async () => (await import("../commands/watch.ts")).watch,
  plan: async () => (await import("../commands/plan.ts")).plan,
  smoke: async () => (await import("../commands/benchmark.ts")).smoke,
  benchmark: async () => (await import("../commands/benchmark.ts")).benchmark,
  measure: async () => (await import("../commands/benchmark.ts")).measure,
  golden: async () => (await import("../commands/golden.ts")).golden,
  diagnose: async () => (await import("../commands/diagnose.ts")).diagnose,
  tuning: async () => (await import("../commands/tuning.ts")).tuning,
  setPrice: async () => (await import("../commands/prices-set.ts")).setPrice,
  unsetPrice: async () => (await import("../commands/prices-set.ts")).unsetPrice,
  syncPrices: async () => (await import("../commands/prices-sync.ts")).syncPrices,
  listPrices: async () => (await import("../commands/prices.ts")).listPrices,
  showPrice: async () => (await import("../commands/prices.ts")).showPrice,
  breakeven: async () => (await import("../commands/breakeven.ts")).breakeven,
  proxy: async () => (await import("../commands/proxy.ts")).proxy,
  run: async () => (await import("../commands/run.ts")).run,
  checkConfig: async () => (await import("../commands/config.ts")).checkConfig,
  applyConfig: async () => (await import("../commands/config.ts")).applyConfig,
  showConfig: async () => (await import("../commands/config.ts")).showConfig,
  diffConfig: async () => (await import("../commands/config.ts")).diffConfig,
  init: async () => (await import("../commands/init.ts")).init,
  define: async () => (await import("../commands/define.ts")).define,
  rename: async () => (await import("../commands/define.ts")).rename,
  setCeiling: async () => (await import("../commands/ceiling.ts")).setCeiling,
  clearCeiling: async () => (await import("../commands/ceiling.ts")).clearCeiling,
  showCeiling: async () => (await import("../commands/ceiling.ts")).showCeiling,
  createKey: async () => (await import("../commands/key.ts")).createKey,
  listKeys: async () => (await import("../commands/key.ts")).listKeys,
  revokeKey: async () => (await import("../commands/key.ts")).revokeKey,
  createTeam: async () => (await import("../commands/team.ts")).createTeam,
  listTeams: async () => (await import("../commands/team.ts")).listTeams,
  showTeam: async () => (await import("../commands/team.ts")).showTeam,
  setTeam: async () => (await import("../commands/team.ts")).setTeam,
  setRole: async () => (await import("../commands/team.ts")).setRole,
  removePerson: async () => (await import("../commands/team.ts")).removePerson,
  teamUsage: async () => (await import("../commands/team.ts")).teamUsage,
  requestChange: async () => (await import("../commands/policy.ts")).requestChange,
  listChanges: async () => (await import("../commands/policy.ts")).listChanges,
  showChange: async () => (await import("../commands/policy.ts")).showChange,
  approveChange: async () => (await import("../commands/policy.ts")).approveChange,
  rejectChange: async () => (await import("../commands/policy.ts")).rejectChange,
  setSecret: async () => (await import("../commands/vault.ts")).setSecret,
  rotateSecret: async () => (await import("../commands/vault.ts")).rotateSecret,
  editSecret: async () => (await import("../commands/vault.ts")).editSecret,
  listSecrets: async () => (await import("../commands/vault.ts")).listSecrets,
  showSecret: async () => (await import("../commands/vault.ts")).showSecret,
  grantSecret: async () => (await import("../commands/vault.ts")).grantSecret,
  revokeSecret: async () => (await import("../commands/vault.ts")).revokeSecret,
  deleteSecret: async () => (await import("../commands/vault.ts")).deleteSecret,
  listLeases: async () => (await import("../commands/vault.ts")).listLeases,
  showAudit: async () => (await import("../commands/vault.ts")).showAudit,
  execWithSecrets: async () => (await import("../commands/vault-deliver.ts")).execWithSecrets,
  keepSecretFile: async () => (await import("../commands/vault-deliver.ts")).keepSecretFile,
  rotateMaster: async () => (await import("../commands/vault-master.ts")).rotateMaster,
  reconcile: async () => (await import("../commands/reconcile.ts")).reconcile,
  receipt: async () => (await import("../commands/receipt.ts")).receipt,
  status: async () => (await import("../commands/status.ts")).status,
  requests: async () => (await import("../commands/requests.ts")).requests,
  report: async () => (await import("../commands/report.ts")).report,
} satisfies Record<string, () => Promise<Run>>;

export type Action = keyof typeof LOADERS;

/** Errors whose message is already a cause and a cure, with their exit codes. */
const EXPECTED: Record<string, number> = {
  UsageError: 2,
  ConfigError: 2,
  LedgerError: 2,
  AccessError: 2,
  EvidenceError: 2,
  HistoryError: 1,
  VaultError: 1,
  StoreError: 1,
  ListenError: 1,
  ServerError: 1,
};

export async function execute(command: Command, action: Action, needs: Needs): Promise<number> {
  const terminal = new Terminal(command.opts().json === true || command.optsWithGlobals().json === true);
  try {
    const context = await Context.of(command, terminal, needs);
    try {
      if (needs.ledger !== "later") {
        // Otherwise "ceiling set 0" would seem to have stopped the team's server.
        if (process.env.THROTTLE_SERVER && !context.isGiven("db"))
          terminal.note("warning: this command does not use THROTTLE_SERVER. It runs on the local database.");
        context.startStore();
      }
      const run = await LOADERS[action]();
      return await run(context);
    } finally {
      await context.close();
    }
  } catch (thrown) {
    const { name, message, stack = message } = thrown as Error;
    const expected = EXPECTED[name];
    if (expected !== undefined) return terminal.fail(message, expected);
    const hint = "This is a bug in Throttle. Set THROTTLE_DEBUG=1 to see where, and please report it.";
    return terminal.fail(process.env.THROTTLE_DEBUG ? stack : `${message}\n${hint}`, 1);
  }
}
