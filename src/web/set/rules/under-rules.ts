// Moves a draft to another genre, with as many of its clues as that takes.
import { InputError } from "../../../base/errors.ts";
import { counted, someOf } from "../../../base/words.ts";
import { fieldOf } from "../../../notation/data.ts";
import type { MappingField } from "../../../notation/field.ts";
import type { ClueKey, Genre } from "../../../puzzle/genre.ts";
import { markableLines } from "../../../puzzle/key-lines.ts";
import { kindOf, Puzzle } from "../../../puzzle/puzzle.ts";
import { hasPlaces } from "../../../setting/more-clues.ts";
import { allGenres } from "../../genres.ts";
import { type Draft, keyOfKind, orElse, takesPlaces } from "../draft.ts";
import { draftOfFile, fileOfDraft } from "../draft-file.ts";
import { blankValue, withKeys } from "../resize.ts";
import { sayToken } from "../token-words.ts";

export interface Moved {
  readonly draft: Draft;
  /** What the genre has no room for, in words. The setter must agree to lose it. */
  readonly lost: readonly string[];
}

const writtenAs = (key: ClueKey, value: unknown, puzzle: Puzzle): object => key.write?.(value, puzzle) ?? {};

/** What a key of another genre holds, if it can take over the puzzle's key of the same name. */
function takenOver(old: Puzzle, key: ClueKey, puzzle: Puzzle): { value: unknown } | undefined {
  const own = old.genre.keys?.find(({ keys }) => keys[0] === key.keys[0]);
  if (!own || own.editing?.kind !== key.editing?.kind) return undefined;
  if (own.read === key.read) return { value: old.get(own) };
  const file = fieldOf(writtenAs(own, old.get(own), old)) as MappingField;
  return orElse<{ value: unknown } | undefined>(
    () => ({ value: key.read(file, puzzle) }),
    () => undefined,
  );
}

function lostKeys(old: Puzzle, puzzle: Puzzle): string[] {
  const isKept = ({ keys: [name] }: ClueKey): boolean =>
    (puzzle.genre.keys ?? []).some((key) => key.keys[0] === name && takenOver(old, key, puzzle));
  const isBlank = (key: ClueKey): boolean =>
    JSON.stringify(writtenAs(key, old.get(key), old)) === JSON.stringify(writtenAs(key, blankValue(key, old), old));
  return (old.genre.keys ?? [])
    .filter((key) => !isKept(key) && !isBlank(key))
    .map(({ keys, editing }) =>
      editing?.kind === "outside" ? "the clues outside the grid" : `what is set under "${keys[0]}"`,
    );
}

/** Throws if no puzzle of the genre could be like this one, as when it needs a square grid. */
export function underRules(draft: Draft, genre: Genre): Moved {
  const old = draft.puzzle;
  if (Boolean(genre.gridless) !== Boolean(old.genre.gridless))
    throw new InputError("Only one of these genres has a grid. Start a new draft for the other.");
  const isLost = (token: string): boolean => token !== "." && !kindOf(genre, token);
  const bare = Puzzle.of(
    genre,
    old.grid,
    old.tokens.map((token) => (isLost(token) ? "." : token)),
  );
  const puzzle = withKeys(bare, (key, rest) => takenOver(old, key, rest));
  const lines = markableLines(puzzle);
  const key = old.attached.key?.flatMap(({ name }) => lines.filter((line) => line.name === name));
  const loose = keyOfKind(genre, "areas") ? draft.loose : new Set<number>();
  const places = takesPlaces(genre) ? old.attached.places : undefined;
  const moved: Draft = {
    puzzle: puzzle.attach({ ...old.attached, key, places, solution: undefined, progress: undefined }),
    moreClues: draft.moreClues,
    meant: draft.meant,
    loose,
    growing: keyOfKind(genre, "pieces") && draft.growing,
    typed: Object.fromEntries(
      Object.entries(draft.typed).filter(([name]) => genre.keys?.some(({ keys }) => keys[0] === name)),
    ),
  };
  const tokens = old.tokens.filter(isLost);
  const looks = [...new Set(tokens)].map((token) => sayToken(old.genre, token));
  const lost = [
    tokens.length > 0 && `${counted(tokens.length, "clue")} in the grid (${someOf(looks)})`,
    !places && hasPlaces(old) && "the cells marked *",
    ...lostKeys(old, puzzle),
    loose.size < draft.loose.size && counted(draft.loose.size, "border"),
    key?.length !== old.attached.key?.length && "the lines marked for the answer key",
  ];
  // By way of its file, so that no draft is saved that could not be opened again.
  return { draft: draftOfFile(fileOfDraft(moved), allGenres()), lost: lost.filter((each) => each !== false) };
}
