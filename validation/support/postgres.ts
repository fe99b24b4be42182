import { execFile } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./processes.ts";

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = "/usr/lib/postgresql";
/** PostgreSQL will not run as root. */
const NOBODY = 65_534;

export function postgresFolder(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, "bin")),
  ];
  return folders.find((folder) =>
    ["initdb", "pg_ctl", "postgres"].every((program) => existsSync(join(folder, program))),
  );
}

export interface Postgres {
  /** Of its first database, on loopback. */
  url: string;
  /** Stops it with no checkpoint, so that it starts again by crash recovery. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** A server of its own in a temporary folder, with PostgreSQL's default durability. */
export async function startPostgres(parent: string = tmpdir()): Promise<Postgres> {
  const programs = postgresFolder();
  if (programs === undefined)
    throw new Error("This needs PostgreSQL's initdb and pg_ctl. On Debian: apt-get install postgresql");
  const folder = mkdtempSync(join(parent, "throttle-postgres-"));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const data = join(folder, "data");
  const run = async (program: string, ...args: string[]): Promise<void> =>
    void (await promisify(execFile)(join(programs, program), ["-D", data, ...args], { ...user, cwd: folder }));
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = (): Promise<void> => run("pg_ctl", "start", "--wait", "-l", join(folder, "log"), "-o", settings);
  const crash = (): Promise<void> => run("pg_ctl", "stop", "--wait", "-m", "immediate");
  await run("initdb", "-U", "throttle", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    url: `postgres://throttle@127.0.0.1:${port}/postgres`,
    crash,
    start,
    async remove() {
      await crash().catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
