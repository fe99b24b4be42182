import { stateOf } from "../keys/key-rows.ts";
import type { PersonRow, TeamRow } from "../teams/team-rows.ts";
import { type GatewayBudget, type Holder, type HolderRow, holderOf } from "./holder.ts";
import { REJECTIONS, type Rejection } from "./rejection.ts";

const MOST_UNKNOWN = 10_000;

/** The keys that a gateway has met, by hash. Unknown ones are kept apart, so that they cannot push out good ones. */
export class KeyMemory {
  readonly #known = new Map<string, { row: HolderRow; holder: Holder | undefined }>();
  /** These never go stale: nobody can present a key before it is made. */
  readonly #unknown = new Set<string>();

  constructor(
    private readonly capacity: number,
    private readonly gateway: GatewayBudget | undefined,
  ) {}

  find(hash: string, now: () => number): Holder | Rejection | undefined {
    const entry = this.#known.get(hash);
    if (entry === undefined) return this.#unknown.has(hash) ? REJECTIONS.unknown : undefined;
    const state = stateOf(entry.row, entry.row.expires_ms === null ? 0 : now());
    if (state !== "active") return REJECTIONS[state];
    entry.holder ??= holderOf(entry.row, this.gateway);
    return entry.holder;
  }

  has(hash: string): boolean {
    return this.#known.has(hash) || this.#unknown.has(hash);
  }

  learn(hash: string, row: HolderRow | undefined): void {
    if (row === undefined) {
      if (this.#unknown.size >= MOST_UNKNOWN) this.#unknown.clear();
      this.#unknown.add(hash);
      return;
    }
    if (this.#known.size >= this.capacity) {
      // Many at a time, because a Map is slow to find its first entry after each deletion.
      for (const oldest of this.#known.keys()) {
        if (this.#known.size < this.capacity * 0.9) break;
        this.#known.delete(oldest);
      }
    }
    this.#known.set(row.hash, { row, holder: undefined });
  }

  forget(hash: string): void {
    this.#known.delete(hash);
  }

  forgetAll(): void {
    this.#known.clear();
  }

  /** Changes the keys in place, so that a team's new limit does not send all of them back to the database. */
  update(teams: readonly TeamRow[], people: readonly PersonRow[]): void {
    if (teams.length + people.length === 0) return;
    const byTeam = new Map(teams.map((row) => [row.team, row]));
    const byPerson = new Map(people.map((row) => [`${row.team}:${row.person}`, row]));
    const names = new Set<string | null>(people.map(({ person }) => person));
    for (const entry of this.#known.values()) {
      const { row } = entry;
      const team = byTeam.get(row.team);
      const person = names.has(row.person) ? byPerson.get(`${row.team}:${row.person}`) : undefined;
      if (team === undefined && person === undefined) continue;
      Object.assign(row, team, person);
      entry.holder = undefined;
    }
  }
}
