import { InputError } from "../../base/errors.ts";
import { uncapitalised } from "../../base/words.ts";
import { differences, pairName, wallsCutAnArea } from "../../clues/edge-clues.ts";
import type { ClueKey, Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { LONGEST_SIDE } from "../../puzzle/read.ts";
import { carriesRules } from "../genre-file.ts";
import type { PuzzleFile } from "../write.ts";

/** What the reader of one link is given. */
export interface Reading {
  readonly genres: readonly Genre[];
  /** The genre that the user names, if any. */
  readonly genre: Genre | undefined;
  /** The keys that the user supplies. */
  readonly supplied: ReadonlySet<string>;
  /** A sentence that tells the user how to supply a key, `genre` included. */
  sayHow(key: string): string;
  /** For what cannot change the puzzle, such as a caption that is left out. */
  warn(message: string): void;
  /** For a clue or a rule that may be missing from what was read. */
  unread(message: string): void;
}

export type LinkReader = (link: string, reading: Reading) => PuzzleFile;

export interface WrittenLink {
  readonly link: string;
  readonly warnings: readonly string[];
}

/** A variant has the same kind of answer as its base, and all its rules or a user's twist of them. Each genre is a variant of itself. */
export function isVariant(genre: Genre, base: Genre): boolean {
  const layers = ({ answer }: Genre): string => answer.map(({ name, kind }) => `${name} ${kind}`).join();
  const needed = base.rules.filter(({ about }) => !about || genre.keys?.includes(about));
  const twisted = carriesRules(genre) ? genre.source?.base : undefined;
  const hasRules = needed.every(({ id }) => genre.rules.some((rule) => rule.id === id));
  return layers(genre) === layers(base) && (hasRules || (twisted !== undefined && isVariant(twisted, base)));
}

/** The genre that the user names, which may only refine the one that the input names. */
export function refined(own: Genre, named: Genre | undefined): Genre {
  if (!named || isVariant(named, own)) return named ?? own;
  throw new InputError(`This is a puzzle of ${own.name}, and ${named.name} is not ${own.name} with added rules.`);
}

/** Other sites draw a wall like any other border, and have room for one clue between two cells. */
export function checkEdgeClues(puzzle: Puzzle): void {
  if (wallsCutAnArea(puzzle))
    throw new InputError("Its walls cut a room in two, and this kind of link would make two rooms of that.");
  const figures = puzzle.genre.keys?.includes(differences) ? differences.figures(puzzle.get(differences), puzzle) : [];
  for (const figure of figures) {
    if (figure.shape === "between" && figure.aside)
      throw new InputError(
        `This kind of link cannot hold both the sign and the difference at ${pairName(puzzle.grid, figure.cells)}.`,
      );
  }
}

/** A warning for each thing that a link leaves out: some keys, and always the marked lines. */
export function omissions(puzzle: Puzzle, holder: string, keys: readonly ClueKey[]): string[] {
  const names = keys.map(({ editing, keys: [name] }) => (editing && "caption" in editing ? editing.caption : name));
  const lines = puzzle.attached.key?.length ? ["lines marked for the answer key"] : [];
  return [...names, ...lines].map(
    (name) => `Left out, as a ${holder} has no place for it: the ${uncapitalised(name)}.`,
  );
}

export function checkSides(height: number, width: number): void {
  if (Math.min(height, width) < 1) throw new InputError("The link's grid has no cells.");
  if (Math.max(height, width) > LONGEST_SIDE)
    throw new InputError(`${height} rows of ${width} cells are too many. The limit is ${LONGEST_SIDE} each way.`);
}
