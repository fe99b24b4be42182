// `npm start`: sets up, then becomes the CLI, so that signals and the exit code need no relaying.
import "./setup.mjs";

process.chdir(process.env.INIT_CWD ?? ".");
// .npmrc's silence is for npm's banner, not for an npm that `throttle run` starts.
delete process.env.npm_config_loglevel;
if (process.argv.length === 2) process.argv.push("demo");
await import("../apps/cli/dist/throttle.cjs");
