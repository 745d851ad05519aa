import { setFlagsFromString } from "node:v8";

const QUICK_COMPILING = ["--always-sparkplug", "--max-inlined-bytecode-size=60", "--no-turbo-loop-peeling"];

/**
 * Most puzzles are solved before V8 has finished optimising the solver, so this has it make plainer code sooner.
 * The flags hold for the whole process. They are no stable interface, so only the V8 of Node 20 and 21 gets them.
 */
export function compileQuickly(): void {
  if (process.versions.v8.startsWith("11.")) for (const flag of QUICK_COMPILING) setFlagsFromString(flag);
}
