import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";

type Program = (require: (name: string) => unknown, programUrl: string) => void;

/**
 * The whole command line as one script, with the bytecode that the build saved. Compiling it afresh would take longer
 * than most puzzles do. Another version of Node ignores the bytecode, and compiles after all.
 */
export function cachedProgram(url: string): { run(require?: (name: string) => unknown): void; saveBytecode(): void } {
  const [source, bytecode] = ["./program.txt", "./program.cache"].map((name) => new URL(name, url));
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(source, "utf8"), { filename: "gridwright", cachedData });
  return {
    run: (require = createRequire(url)) => (script.runInThisContext() as Program)(require, url),
    saveBytecode: () => writeFileSync(bytecode, script.createCachedData()),
  };
}
