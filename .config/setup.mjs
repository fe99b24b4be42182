// Installs and builds whatever is out of date. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = join(dirname(fileURLToPath(import.meta.url)), "..");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const modules = join(root, "node_modules");
const nodePrefix = join(dirname(process.execPath), "..");

const env = {
  ...process.env,
  PATH: [join(modules, ".bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  npm_config_loglevel: "warn",
  // SQLite is compiled where no prebuilt binary can be had, and must match the Node that is running.
  ...(existsSync(join(nodePrefix, "include/node/node.h")) && { npm_config_nodedir: nodePrefix }),
};

function sources(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (["node_modules", "dist", ".turbo"].includes(entry.name)) return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sources(path) : [`${path} ${statSync(path).mtimeMs}`];
  });
}

function stamp(name, parts) {
  const file = join(modules, ".cache/throttle", name);
  const digest = createHash("sha256").update(parts.join("\n")).digest("hex");
  const saved = existsSync(file) ? readFileSync(file, "utf8") : undefined;
  const save = () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, digest);
  };
  return { exists: saved !== undefined, current: saved === digest, save };
}

function run(message, command, cure) {
  process.stderr.write(`${message}\n`);
  const result = spawnSync(command, { cwd: root, env, shell: true, stdio: ["ignore", "pipe", "pipe"], maxBuffer: 1e8 });
  if (result.status === 0) return;
  process.stderr.write(`${result.stdout}${result.stderr}\n"${command}" failed. ${cure}\n`);
  process.exit(1);
}

const runtime = stamp("runtime", [process.platform, process.arch, process.versions.modules]);
const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
const otherRuntime = runtime.exists && !runtime.current;
if (otherRuntime) rmSync(modules, { recursive: true });

const installed = stamp("installed", [lockfile]);
if (!installed.current) {
  run(
    "Installing dependencies (a minute or two if SQLite has to be compiled)...",
    `npm exec --yes --package=${packageManager} -- pnpm install --frozen-lockfile --prod=false --config.confirmModulesPurge=false`,
    "It needs the npm registry, and Python 3, make and a C++ compiler where SQLite has to be compiled.",
  );
  runtime.save();
  installed.save();
}

const built = stamp("built", [lockfile, ...["packages", "apps", ".config"].flatMap((f) => sources(join(root, f)))]);
if (!built.current || !existsSync(join(root, "apps/cli/dist/throttle.cjs"))) {
  run("Building...", "turbo run build --output-logs=errors-only", "The compiler's messages are above.");
  built.save();
}
