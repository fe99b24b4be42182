export type Group = "operations" | "admissions" | "refusals" | "faults" | "commits" | "recovered" | "checks";

/** What really happened in a run. */
export class Counts {
  readonly groups: Record<Group, Record<string, number>> = {
    operations: {},
    admissions: {},
    refusals: {},
    faults: {},
    commits: {},
    recovered: {},
    checks: {},
  };

  add(group: Group, name: string, count = 1): void {
    if (count > 0) this.groups[group][name] = (this.groups[group][name] ?? 0) + count;
  }

  total(group: Group): number {
    return Object.values(this.groups[group]).reduce((total, count) => total + count, 0);
  }
}
