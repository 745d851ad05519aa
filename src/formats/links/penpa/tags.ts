// Penpa+'s own names for genres: its tags, by which it also marks a solver's conflicts, and its types of grid.
import type { Genre } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { carriesRules } from "../../genre-file.ts";
import { publicFile } from "../../link.ts";
import { genreCalled } from "../titles.ts";
import { isSudoku } from "../wording.ts";

/** Where they are not our ids. */
const TAGS: Readonly<Record<string, string>> = {
  "country-road": "country road",
  hashi: "hashiwokakero (hashi/bridges)",
  "killer-sudoku": "killer",
  "star-battle": "starbattle",
  sudoku: "classic",
};

const IRREGULAR = "irregular";

export const SUDOKU_VARIANT_TAGS = `latin alphabet arrow thermo tightfit evenodd consecutivepairs isodoku consecutive
  nonconsecutive sudokurve tile battleship deficit surplus outside`.split(/\s+/);

/** A twist keeps our id, so that Penpa+ marks no conflict with a rule that it may lack. */
export function tagOf(puzzle: Puzzle): string {
  const { genre } = puzzle;
  if (carriesRules(genre)) return genre.id;
  return genre.id === "sudoku" && "regions" in publicFile(puzzle) ? IRREGULAR : (TAGS[genre.id] ?? genre.id);
}

export function gridTypeOf(genre: Genre): string {
  if (carriesRules(genre)) return "square";
  return isSudoku(genre) ? "sudoku" : genre.id === "kakuro" ? "kakuro" : "square";
}

/** Ours, each once. A Killer Sudoku is often tagged as a classic one too. */
export function genresTagged(tags: readonly string[], genres: readonly Genre[]): Genre[] {
  const ids = tags.map((tag) =>
    tag === IRREGULAR ? "sudoku" : (Object.keys(TAGS).find((id) => TAGS[id] === tag) ?? tag),
  );
  const tagged = new Set(ids.flatMap((id) => genreCalled(id, genres) ?? []));
  return [...tagged].filter(({ id }) => id !== "sudoku" || !ids.includes("killer-sudoku"));
}
