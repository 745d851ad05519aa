import { existsSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import type { Command } from "commander";
import { InputError } from "../base/errors.ts";
import { printable } from "../base/words.ts";
import { isForeign, isLink, isSudokuLine, unwrapped } from "../formats/links/recognise.ts";
import type { Source } from "../formats/links/sources.ts";
import { readDocuments } from "../formats/yaml.ts";
import type { Genre } from "../puzzle/genre.ts";
import { type FileJob, type Input, whereIs } from "./batch/job.ts";
import { withGenreFiles } from "./genre-inputs.ts";
import { collect } from "./options.ts";
import { readText } from "./read-text.ts";

export interface InputOptions {
  readonly genre?: string;
  readonly set?: readonly string[];
  readonly skipUnread?: boolean;
}

const LONGEST_LINK_SHOWN = 60;
const HOW_TO_SKIP = '"gridwright convert" makes a file of it to mend, and --skip-unread goes on as it is.';

/** Adds the options by which the user supplies what a link lacks. */
export const withInputOptions = (command: Command): Command =>
  command
    .option("--genre <genre>", "the genre, where a link names none, or a variant of the one that it names")
    .option("--set <key=value>", "a key that a link cannot carry, with a YAML value (may be repeated)", collect)
    .option("--skip-unread", "go on with a link that can be read only in part");

/** One job for each puzzle, from files and links. An input that cannot be read gives one job, which reports that. */
export async function readJobs(
  command: FileJob["command"],
  inputs: readonly string[],
  genres: readonly Genre[],
  options: InputOptions,
): Promise<FileJob[]> {
  return withGenreFiles(await readSources(inputs, genres, options), genres).map((input) => ({ ...input, command }));
}

/** Each document of some files and links. What is left out of a link goes to standard error. */
export async function readSources(
  inputs: readonly string[],
  genres: readonly Genre[],
  options: InputOptions,
): Promise<Input[]> {
  const sayHow = (key: string): string => `Give ${key === "genre" ? "--genre GENRE" : `--set ${key}=VALUE`}.`;
  const howToSkip = options.skipUnread ? undefined : HOW_TO_SKIP;
  // The code for links is loaded only when it is needed, which keeps the start quick.
  const loadReader = async (): Promise<(text: string) => Source[]> =>
    (await import("../formats/links/sources.ts")).sourceReader(genres, { ...options, sayHow, howToSkip });
  let read = options.genre !== undefined || options.set !== undefined ? await loadReader() : undefined;

  const jobs: Input[] = [];
  for (const input of (await Promise.all(inputs.map(expanded))).flat()) {
    const isGivenLink = (isLink(input) || isSudokuLine(input)) && !existsSync(input);
    const file = input === "-" ? "standard input" : isGivenLink ? shortened(unwrapped(input)) : input;
    let sources: Source[];
    try {
      const text = isGivenLink ? input : await readText(input);
      if (isForeign(text)) read ??= await loadReader();
      sources = read?.(text) ?? readDocuments(text).map((document) => ({ document, warnings: [] }));
      if (sources.length === 0) throw new InputError("There is no puzzle in it.");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      sources = [{ document: { line: error.line ?? 0, problem: error.message }, warnings: [] }];
    }
    for (const { document, warnings } of sources) {
      const job = { file, document, warnings, hasLines: !isGivenLink };
      for (const warning of warnings) warn(job, warning);
      jobs.push(job);
    }
  }
  return jobs;
}

/** Windows leaves wildcards to the program. A pattern that matches nothing stays, to be reported as a missing file. */
async function expanded(input: string): Promise<string[]> {
  if (!/[*?[{]/.test(input) || isLink(input) || existsSync(input)) return [input];
  const { glob } = await import("tinyglobby");
  const paths = await glob(input.replaceAll(sep, "/"), { absolute: isAbsolute(input), expandDirectories: false });
  return paths.length > 0 ? paths.sort() : [input];
}

export function warn(job: Input, warning: string): void {
  process.stderr.write(`${printable(`${whereIs(job, undefined)}: warning: ${warning}`)}\n`);
}

function shortened(link: string): string {
  const bare = link.replace(/^https?:\/\//, "");
  return bare.length > LONGEST_LINK_SHOWN ? `${bare.slice(0, LONGEST_LINK_SHOWN)}…` : bare;
}
