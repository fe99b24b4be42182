/** Someone who can own a secret, be granted it or act on it. A person or a machine is known within one team. */
export type Party = "operator" | "gateway" | `team:${string}` | `${"person" | "machine"}:${string}:${string}`;

/** Whose a secret is. It never changes, and no grant reaches outside it. */
export type Scope = "server" | `team:${string}` | `person:${string}:${string}`;

export function isParty(text: string): text is Party {
  return /^(operator|gateway|team:[^:\p{C}]+|(person|machine):[^:\p{C}]+:\P{C}+)$/u.test(text);
}

export function isScope(text: string): text is Scope {
  return text === "server" || (isParty(text) && /^(team|person):/.test(text));
}

export function teamOf(party: Party | Scope): string | undefined {
  return party.split(":")[1];
}

/** Whether a secret of this scope may be granted to the party, or serve its calls. */
export function covers(scope: Scope, party: Party): boolean {
  if (scope === "server" || scope === party) return true;
  return scope === `team:${teamOf(party)}`;
}

/** Whether a gateway may spend a secret of this scope on a call. One with no verified caller gets only the server's. */
export function serves(scope: Scope, caller: { team: string; person?: string | undefined } | undefined): boolean {
  if (scope === "server") return true;
  if (caller === undefined) return false;
  return covers(scope, caller.person === undefined ? `team:${caller.team}` : `person:${caller.team}:${caller.person}`);
}
