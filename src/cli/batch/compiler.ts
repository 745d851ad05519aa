import { setFlagsFromString } from "node:v8";

/**
 * A compilation may be under way on another thread, so a flag belongs here only if V8 can bear a change in its midst.
 * `--max-inlined-bytecode-size` cannot: V8 reads it twice, and aborts if the answers differ.
 */
const QUICK_COMPILING = ["--always-sparkplug", "--max-inlined-bytecode-size-cumulative=100", "--no-turbo-loop-peeling"];

/**
 * Most puzzles are solved before V8 has finished optimising the solver, so this has it make plainer code sooner.
 * The flags hold for the whole process. They are no stable interface, so only the V8 of Node 20 and 21 gets them.
 */
export function compileQuickly(): void {
  if (process.versions.v8.startsWith("11.")) for (const flag of QUICK_COMPILING) setFlagsFromString(flag);
}
