import { InputError } from "../base/errors.ts";
import type { ClueKey, Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { damaged, pack, unpack } from "./links/packing.ts";
import { readPuzzles } from "./puzzle-file.ts";
import { fileOf, type PuzzleFile } from "./write.ts";

// A link's payload is its version, a dot, and the puzzle file as JSON, deflated and in base64url.
const LINK_VERSION = 1;

export interface Sharing {
  /** Lets a puzzle be checked that has no rules to judge it by. Anyone can then decode its answer. */
  readonly withAnswer?: boolean;
}

/** What a solver may see: no solution, progress or `meta`, and no key that is secret. */
export function publicFile(puzzle: Puzzle, { withAnswer }: Sharing = {}): PuzzleFile {
  const isHidden = (key: ClueKey): boolean => (key.isAnswer ? !withAnswer : key.isSecret?.(puzzle) === true);
  const secrets = (puzzle.genre.keys ?? []).filter(isHidden).flatMap(({ keys }) => keys);
  const file = fileOf(puzzle.attach({ solution: undefined, progress: undefined, meta: undefined }));
  return Object.fromEntries(Object.entries(file).filter(([key]) => !secrets.includes(key)));
}

export function payloadOf(puzzle: Puzzle, sharing?: Sharing): string {
  const base64 = pack(JSON.stringify(publicFile(puzzle, sharing)));
  return `${LINK_VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The text of the puzzle file in a payload. */
export function textOfPayload(payload: string): string {
  const [, version, data = ""] = /^(\d+)\.([\w-]+)$/.exec(payload) ?? [];
  if (Number(version) > LINK_VERSION)
    throw new InputError("This link was made by a later Gridwright. Upgrade to open it.");
  const text = unpack(data);
  try {
    JSON.parse(text);
  } catch {
    throw damaged();
  }
  return text;
}

export function readPayload(payload: string, genres: readonly Genre[]): Puzzle {
  const [puzzle] = readPuzzles(textOfPayload(payload), genres);
  if (!puzzle) throw new InputError("This link holds no puzzle.");
  return puzzle;
}
