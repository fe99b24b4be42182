import { REMOVE_PERSON } from "@throttle/access";
import type { Party } from "@throttle/vault";
import * as z from "zod";
import { operation } from "./operation.ts";
import { firstOwner, partyOf } from "./rights.ts";

/** The vault knows people by name, so what a leaver had would otherwise go to whoever is given that name next. */
export const REMOVE_PERSON_AND_GRANTS = operation({
  ...REMOVE_PERSON,
  summary: "Remove a person, and revoke their keys, grants and leases",
  output: REMOVE_PERSON.output.extend({
    ungranted: z.array(z.string()).describe("Secrets that were granted to them by name"),
    theirs: z.array(z.string()).describe("Secrets in their own scope, which now have no grant at all"),
    stopped: z.number().describe("Leases of theirs that this ended, under any grant"),
    delivered: z.array(z.string()).describe("Secrets whose present value they were given, which may need rotating"),
  }),
  async run(services, actor, input) {
    const removed = await REMOVE_PERSON.run(services, actor, input);
    const { secrets, leases } = services.vault;
    const [by, leaver]: [Party, Party] = [partyOf(actor), `person:${input.team}:${input.person}`];
    const all = await secrets.list();
    const theirs = all.filter(({ scope }) => scope === leaver);
    const shared = all.filter(({ scope }) => scope !== leaver);
    const ungranted = shared.filter(({ grants }) => grants.some(({ to }) => to === leaver));
    const held = await leases.endAllOf(by, leaver);
    for (const { name } of theirs) await secrets.revoke(by, name, "all");
    for (const { name } of ungranted) await secrets.revoke(by, name, leaver);
    for (const { name, scope } of shared.filter(({ owner }) => owner === leaver))
      await secrets.edit(by, name, { owner: firstOwner(actor, scope) });
    return {
      ...removed,
      ...held,
      ungranted: ungranted.map(({ name }) => name),
      theirs: theirs.map(({ name }) => name),
    };
  },
});
