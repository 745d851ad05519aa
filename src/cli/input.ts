import { existsSync } from "node:fs";
import type { Command } from "commander";
import { holdsLinks, isLink, unwrapped } from "../formats/links/recognise.ts";
import type { Source } from "../formats/links/sources.ts";
import { readDocuments } from "../formats/yaml.ts";
import { GENRES } from "../genres/index.ts";
import { InputError } from "../puzzle/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import { printable } from "../puzzle/words.ts";
import { type FileJob, whereIs } from "./job.ts";
import { collect } from "./options.ts";
import { readText } from "./read-text.ts";

export interface InputOptions {
  readonly genre?: string;
  readonly set?: readonly string[];
}

const LONGEST_LINK_SHOWN = 60;

/** Adds the options by which the user supplies what a link lacks. */
export const withInputOptions = (command: Command): Command =>
  command
    .option("--genre <genre>", "the genre, where a link names none, or a variant of the one that it names")
    .option("--set <key=value>", "a key that a link cannot carry, with a YAML value (may be repeated)", collect);

/**
 * One job for each puzzle, from files and links. An input that cannot be read gives one job, which reports that.
 * What is left out of a link goes to standard error. `options` is absent for a command without `withInputOptions`.
 */
export async function readJobs(
  command: FileJob["command"],
  inputs: readonly string[],
  genres: readonly Genre[] = GENRES,
  options?: InputOptions,
): Promise<FileJob[]> {
  const isSupplemented = options?.genre !== undefined || options?.set !== undefined;
  const sayHow = (key: string): string =>
    `Give ${options ? "" : '"gridwright convert" '}${key === "genre" ? "--genre GENRE" : `--set ${key}=VALUE`}.`;
  // The code for links is loaded only when it is needed, which keeps the start quick.
  const loadReader = async (): Promise<(text: string) => Source[]> =>
    (await import("../formats/links/sources.ts")).sourceReader(genres, { ...options, sayHow });
  let readSources = isSupplemented ? await loadReader() : undefined;

  const jobs: FileJob[] = [];
  for (const input of inputs) {
    const isGivenLink = isLink(input) && !existsSync(input);
    const file = input === "-" ? "standard input" : isGivenLink ? shortened(unwrapped(input)) : input;
    let sources: Source[];
    try {
      const text = isGivenLink ? input : await readText(input);
      if (holdsLinks(text)) readSources ??= await loadReader();
      sources = readSources?.(text) ?? readDocuments(text).map((document) => ({ document, warnings: [] }));
      if (sources.length === 0) throw new InputError("There is no puzzle in it.");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      sources = [{ document: { line: error.line ?? 0, problem: error.message }, warnings: [] }];
    }
    for (const { document, warnings } of sources) {
      const job = { command, file, document, hasLines: !isGivenLink };
      for (const warning of warnings) warn(job, warning);
      jobs.push(job);
    }
  }
  return jobs;
}

export function warn(job: FileJob, warning: string): void {
  process.stderr.write(`${printable(`${whereIs(job, undefined)}: warning: ${warning}`)}\n`);
}

function shortened(link: string): string {
  const bare = link.replace(/^https?:\/\//, "");
  return bare.length > LONGEST_LINK_SHOWN ? `${bare.slice(0, LONGEST_LINK_SHOWN)}…` : bare;
}
