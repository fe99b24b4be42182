// The ledger benchmark: npm run bench:ledger -- [--only sqlite,postgres] [--records 10000000]
import { parseArgs } from "node:util";
import { describeMachine } from "../support/machine.ts";
import { postgresDatabases, sqliteFiles } from "./databases.ts";
import { scale } from "./scale.ts";
import { throughput } from "./throughput.ts";

const { values: flags } = parseArgs({
  options: { only: { type: "string", default: "sqlite,postgres" }, records: { type: "string", default: "10000000" } },
});

for (const [name, open] of Object.entries({ sqlite: sqliteFiles, postgres: postgresDatabases })) {
  if (!flags.only.split(",").includes(name)) continue;
  const databases = await open();
  try {
    console.log(`${await throughput(databases)}\n`);
    console.log(`${await scale(databases, Number(flags.records))}\n`);
  } finally {
    await databases.remove();
  }
}
console.log(`${describeMachine()}.`);
