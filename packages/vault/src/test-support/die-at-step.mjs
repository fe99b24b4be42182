// Does one job on the built vault, and is killed as kill -9 would at the step with the given number.
import files from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { openStore } from "@throttle/store";

const [location, keyFile, job, lastStep] = process.argv.slice(2);
let steps = 0;

function step(name) {
  if (++steps !== Number(lastStep)) return;
  process.stdout.write(name);
  process.kill(process.pid, "SIGKILL");
}

function stepAfter(object, method) {
  const real = object[method].bind(object);
  object[method] = async (...args) => {
    const result = await real(...args);
    if (method === "open" && args[1] === "r") return result;
    step(method);
    if (method === "open") stepAfter(result, "writeFile");
    return result;
  };
}

for (const method of ["open", "link", "rename", "rm"]) stepAfter(files, method);
syncBuiltinESMExports();

const { keySources, Vault } = await import("../../dist/index.js");
const store = openStore(location);
const vault = await Vault.open(store, { keys: keySources(process.env, keyFile) });
const transaction = store.transaction.bind(store);

// Each change to a secret or to the master's record is sent by itself, so that there is a step between any two.
store.transaction = async (work) => {
  let writes = 0;
  const result = await transaction(async ({ read, write }) => {
    const queued = [];
    const flush = async () => {
      for (const statement of queued.splice(0)) {
        write(statement);
        if (!/vault_(secrets|master)/.test(statement.sql)) continue;
        writes++;
        await read({ sql: "SELECT 1" });
        step("write");
      }
    };
    const value = await work({
      write: (statement) => queued.push(statement),
      read: (...queries) => flush().then(() => read(...queries)),
    });
    await flush();
    return value;
  });
  if (writes > 0) step("commit");
  return result;
};

await {
  set: () => vault.secrets.create("operator", { name: "a", value: "new", scope: "server", grants: ["operator"] }),
  rotate: () => vault.secrets.rotate("operator", "a", "new"),
  "rotate-master": () => vault.master.rotate("operator"),
}[job]();
await store.close();
