import { spawnSync } from "node:child_process";
import { type PuzzleFile, streamOf } from "./cases.ts";

export const OUR_COMMAND = `${JSON.stringify(process.execPath)} dist/cli.js`;

export interface Timed {
  readonly verdict?: string;
  readonly ms?: number;
}

/** Runs `COMMAND solve - --json --timeout SECONDS` on some puzzles. It must print a line for each. */
export function solveWith(
  command: string,
  files: readonly PuzzleFile[],
  seconds: number,
  flags = "",
): { results: Timed[]; stderr: string } {
  const line = `${command} solve - --json --timeout ${seconds} ${flags}`;
  const { stdout, stderr } = spawnSync(line, {
    shell: true,
    input: streamOf(files),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const results = stdout.split("\n").filter((text) => text.startsWith("{"));
  if (results.length !== files.length)
    throw new Error(`"${line}" answered ${results.length} of ${files.length} puzzles. ${stderr.slice(-300)}`);
  return { results: results.map((text) => JSON.parse(text) as Timed), stderr };
}
