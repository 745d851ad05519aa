import { InputError } from "../../base/errors.ts";
import { counted, printable } from "../../base/words.ts";
import { booklet, nameOf } from "../../print/booklets.ts";
import { checkPassword } from "../../print/encryption.ts";
import type { Kind, Paper } from "../../print/kinds.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { DEFAULT_SECONDS } from "../../solve/defaults.ts";
import { warn } from "../complaints.ts";
import { keptPassword } from "../contest/files.ts";
import { type InputOptions, readJobs } from "../input.ts";
import { printLine } from "../options.ts";
import { writeWhole } from "../output.ts";
import { contestEdition, pathAmong, plainEdition } from "./input.ts";

export interface BookletRequest extends InputOptions {
  readonly output: string;
  readonly kind?: Kind;
  readonly paper: Paper;
  readonly password?: string;
  readonly font?: readonly string[];
  readonly title?: string;
  readonly solutions?: boolean;
  readonly qr?: string;
  readonly timeout: number;
}

/** Whoever holds the file can try passwords at leisure. */
const SAFE_LENGTH = 12;

const CONTEST_ADVICE: Readonly<Record<Kind, string>> = {
  instructions: "It is for everyone.",
  puzzles: "Entrants may have it before they start.",
  solutions: "Keep it secret until the contest closes.",
  collection: "Keep it secret until the contest closes.",
};

/** Writes the booklets, and returns the exit status. */
export async function printBooklets(
  paths: readonly string[],
  request: BookletRequest,
  genres: readonly Genre[],
): Promise<number> {
  const { output, paper, font: fonts, timeout: seconds } = request;
  if (!/\.pdf$/i.test(output)) throw new InputError(`${output}: The name must end in .pdf.`);
  if (request.password !== undefined) checkPassword(request.password);
  const jobs = await readJobs("solve", paths, genres, request);
  const collection = pathAmong("collection", paths, jobs);
  if (collection) return (await import("./collection.ts")).printCollection(collection, request, genres);
  // A file that cannot be read may be a collection, and its own message says more.
  if ((request.solutions || request.qr) && jobs.every(({ document }) => "root" in document))
    throw new InputError(
      `${request.qr ? "--qr" : "--solutions"} needs a collection file. "gridwright collection init" makes one to start from.`,
    );
  const contest = pathAmong("contest", paths, jobs);
  const kinds: Kind[] = request.kind
    ? [request.kind]
    : contest
      ? ["puzzles", "instructions", "solutions"]
      : ["collection"];
  const { edition, status } = contest
    ? await contestEdition(contest, genres, kinds[0], seconds)
    : await plainEdition(jobs, genres, kinds[0], seconds);
  if (!edition) return status;
  const titled = { ...edition, title: request.title?.trim() || edition.title };
  const kept = contest && kinds[0] === "puzzles" ? contestPassword(contest, request.password) : undefined;
  // A short limit is meant for the user's hard puzzles, and must not cost the booklet its examples.
  const options = { paper, fonts, seconds: Math.max(seconds, DEFAULT_SECONDS) };
  const made = [];
  for (const [i, kind] of kinds.entries()) {
    const password = i === 0 ? (kept?.password ?? request.password) : undefined;
    const path = i === 0 ? output : output.replace(/\.pdf$/i, (ending) => `-${kind}${ending}`);
    made.push({ kind, path, password, ...(await booklet(kind, titled, { ...options, password })) });
  }
  for (const warning of new Set(made.flatMap(({ warnings }) => warnings))) warn(warning);
  for (const { kind, path, password, pdf, pages } of made) {
    await writeWhole(path, pdf);
    const facts = [nameOf(kind).toLowerCase(), counted(pages, "page"), ...(password ? ["encrypted"] : [])];
    printLine(printable(`Wrote ${path}: ${facts.join(", ")}. ${contest ? CONTEST_ADVICE[kind] : ""}`));
  }
  if (kept) printLine(printable(`Password: ${kept.password} (kept in ${kept.path})`));
  if (!contest && !request.kind) printLine("--kind solutions gives its solutions.");
  return status;
}

/** The kept one wins, since the server gives that one out. */
function contestPassword(contest: string, given: string | undefined): { password: string; path: string } {
  const kept = keptPassword(contest, given);
  try {
    checkPassword(kept.password);
  } catch (error) {
    throw new InputError(`${kept.path}: ${(error as Error).message}`);
  }
  if (given !== undefined && given !== kept.password)
    warn(`--password is not used: the contest already has another, in ${kept.path}. Delete that file to change it.`);
  if ([...kept.password].length < SAFE_LENGTH)
    warn(`A password this short can be found by trying. Delete ${kept.path} and give none, and a strong one is made.`);
  return kept;
}
