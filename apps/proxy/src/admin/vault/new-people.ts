import { AccessError, type AccessServices, type Operation } from "@throttle/access";
import { type Scope, unclaimedSecrets } from "@throttle/vault";

/** A person manages the secrets in the scope of their name, so a newcomer could grant themselves a leaver's. */
const checkNewPeople: NonNullable<AccessServices["checkNewPeople"]> = async (transaction, team, people) => {
  const scopes = people.map((person): Scope => `person:${team}:${person}`);
  const [left] = await unclaimedSecrets(transaction, scopes);
  if (left === undefined) return;
  const { name, scope } = left;
  throw new AccessError(
    "conflict",
    `The secret ${name} belongs to an earlier ${scope}, and whoever gets that name could read it. Choose another name, ` +
      `or delete the secret. If the same person is back, first run: throttle vault grant ${name} --to ${scope}`,
  );
};

/** The check runs in the transaction that adds a person, whichever operation that is. */
export function checkingNewPeople<Written extends Operation<AccessServices>>(written: Written): Written {
  const run: Operation<AccessServices>["run"] = (services, actor, input) =>
    written.run({ ...services, checkNewPeople }, actor, input);
  return { ...written, run };
}
