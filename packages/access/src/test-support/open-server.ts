import { Ledger } from "@throttle/ledger";
import { usdSchema } from "@throttle/pricing";
import { openStore } from "@throttle/store";
import { onTestFinished } from "vitest";
import { onEachStore } from "../../../../fixtures/support/databases.ts";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { authenticate, Directory, OPERATIONS, OPERATOR, openAccess, perform, REMOVE_PERSON } from "../index.ts";

export const refusal = (kind, words = "") => ({ name: "AccessError", kind, message: expectText(words) });
const expectText = (words) => ({ asymmetricMatch: (message) => message.includes(words), toString: () => words });

/** Runs a suite on each store. It is given a function that opens an empty server, on a clock that the test moves. */
export function onEachServer(suite) {
  onEachStore((newDatabase) => suite(async () => openServer(await newDatabase())));
}

async function openServer(database) {
  const clock = { ms: Date.parse("2027-03-10T12:00Z") };
  const now = () => clock.ms;
  const store = openStore(database);
  const ledger = await Ledger.open(store, { waitMs: 0, spoolFolder: temporaryFolder(), now });
  onTestFinished(() => ledger.close().catch(() => {}));
  const services = await openAccess(store, ledger, now);
  const runAs =
    (actor) =>
    async (name, input = {}) => {
      const found = [...OPERATIONS, REMOVE_PERSON].find((operation) => operation.name === name);
      return found.output.parse(await perform(found, services, actor, input));
    };
  const operator = runAs(OPERATOR);
  /** Makes a key, and gives a function that runs operations with it. */
  const holder = async (spec, maker = operator) => {
    const { key, id } = await maker("key.create", spec);
    const actor = await authenticate(services, key);
    return Object.assign(runAs(actor), { key, id, actor });
  };
  const identify = ({ key }) => new Directory(store, { now }).identify(key);
  /** Holds as a gateway would for that key. */
  const hold = async (made, dollars) => {
    const { budget, also, scope, caller, maxInFlight } = await identify(made);
    const call = { protocol: "test", model: "m", streamed: false, controls: [], caller };
    return ledger.hold({ budget, also, scope, maxInFlight, call, demand: { worstCase: usdSchema.parse(dollars) } });
  };
  const fits = async (made, dollars) => (await hold(made, dollars)).kind === "admitted";
  return { services, store, ledger, clock, now, operator, holder, identify, hold, fits };
}
