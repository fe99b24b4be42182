import { StoreError } from "../store.ts";
import type { Failure } from "./messages.ts";

const CURES: [RegExp, string][] = [
  [/NOTADB/, "Name a Throttle ledger or a new file with --db"],
  [/CORRUPT/, "Restore it from a backup, or name a new file with --db"],
  [/FULL|ENOSPC|IOERR/, "Check the disk and free some space"],
  [/BUSY|LOCKED/, "Close the program that holds it locked"],
  [/READONLY|CANTOPEN|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT/, "Name a file that you can write with --db"],
  [/DLOPEN|MODULE_NOT_FOUND/, "Install Throttle again with the Node version that runs it"],
];

export function explainFailure(path: string, { code, message }: Failure): StoreError {
  const cure = CURES.find(([pattern]) => pattern.test(code))?.[1];
  return new StoreError(
    `Cannot use the database ${path}: ${message}.${cure ? ` ${cure}.` : ""}`,
    code.includes("CONSTRAINT"),
  );
}
