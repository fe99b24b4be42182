import { accessSync, constants, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Script } from "node:vm";

type Chunk = (module: object, exports: unknown, require: unknown, filename: string, folder: string) => void;

/**
 * Compiles a chunk, or takes what an earlier run compiled. That is kept beside the chunk, so only someone who could
 * change the source can change it. Where it cannot be kept, the chunk is compiled at each run.
 */
export function compileChunk(filename: string): Chunk {
  const source = readFileSync(filename);
  const text = `(function(module,exports,require,__filename,__dirname){${source}\n})`;
  const file = join(dirname(filename), "compiled", `${basename(filename)}.${process.version}-${process.arch}`);

  // V8 refuses code from another version or other flags, but compares only the length of the source. So the file ends
  // with a copy of the source, which also shows that it is whole.
  const kept = attempt(() => readFileSync(file));
  if (kept?.subarray(-source.length).equals(source)) {
    const script = new Script(text, { filename, cachedData: kept.subarray(0, -source.length) });
    // V8 would now answer any other compilation with this one, so it is the next run that makes the file again.
    if (script.cachedDataRejected) attempt(() => rmSync(file));
    return script.runInThisContext();
  }
  const compiled = attempt(() => {
    mkdirSync(dirname(file), { recursive: true });
    accessSync(dirname(file), constants.W_OK);
    const script = compileInFull(text, filename);
    replaceFile(file, Buffer.concat([script.createCachedData(), source]));
    return script;
  });
  return (compiled ?? new Script(text, { filename })).runInThisContext();
}

/** Left alone, V8 compiles a function at its first call, and would keep only the top level. */
function compileInFull(text: string, filename: string): Script {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--no-lazy");
  try {
    return new Script(text, { filename });
  } finally {
    setFlagsFromString("--lazy");
  }
}

/** Commands that start together never see half a file. */
function replaceFile(path: string, bytes: Buffer): void {
  const draft = `${path}.${process.pid}`;
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Keeping compiled code only saves time, so no failure of it may stop a command. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
