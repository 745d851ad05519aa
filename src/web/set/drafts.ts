import { findGenre, readPuzzles } from "../../formats/puzzle-file.ts";
import { fileOf, type PuzzleFile } from "../../formats/write.ts";
import { nameSegment, segmentOf } from "../../grid/place.ts";
import { takesWalls, withWalls } from "../../layers/edge-clues.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { allGenres } from "../genres.ts";
import { everything, forget, load, save } from "../storage.ts";

/** A puzzle being set. */
export interface Draft {
  readonly puzzle: Puzzle;
  /** Edges of the grid with a border that does not yet part two areas. */
  readonly loose: ReadonlySet<number>;
  /** The cells of a piece that is not whole yet. */
  readonly growing?: readonly number[];
}

interface SavedDraft {
  readonly file: PuzzleFile;
  readonly loose: readonly string[];
  readonly savedAt: number;
}

/** This tab's drafts, which can be worked on even when storage fails. */
const open = new Map<string, SavedDraft>();

export function saveDraft(id: string, { puzzle, loose }: Draft): void {
  const { grid } = puzzle;
  const saved = {
    file: fileOf(puzzle),
    loose: [...loose].map((edge) => nameSegment(grid, segmentOf(grid, edge))),
    savedAt: Date.now(),
  };
  open.set(id, saved);
  save("draft", id, saved);
}

/** Returns its id. */
export function newDraft(puzzle: Puzzle): string {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  saveDraft(id, { puzzle, loose: new Set() });
  return id;
}

export function deleteDraft(id: string): void {
  open.delete(id);
  forget("draft", id);
}

export function loadDraft(id: string): Draft {
  const [saved] = [load<SavedDraft>("draft", id), open.get(id)]
    .flatMap((each) => each ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
  if (!saved)
    throw new Error('This draft is not in this browser. To pass a puzzle on, use "Share link" or save it as a file.');
  // A choice may not suit the grid yet, as a symmetry while its walls are half drawn. A file would be refused for that.
  const genre = findGenre(String(saved.file.genre), allGenres());
  const choices = (genre.keys ?? []).filter(({ editing }) => editing?.kind === "choice");
  const file = Object.entries(saved.file).filter(([name]) => !choices.some(({ keys }) => keys.includes(name)));
  const [read] = readPuzzles(JSON.stringify(Object.fromEntries(file)), [genre]);
  const puzzle = choices.reduce((rest, key) => rest.with(key, saved.file[key.keys[0]]), read);
  const { grid } = puzzle;
  const edgeOf = (name: string): number => {
    const [from, to] = name.split(" ").map((cell) => grid.named(cell) ?? -1);
    return grid.edgeBetween(from, to);
  };
  const draft = { puzzle, loose: new Set<number>() };
  return saved.loose.length > 0 ? withLoose(draft, saved.loose.map(edgeOf)) : draft;
}

/** Where a border inside an area is a clue, the verdict has to count each one that the picture shows. */
export const withLoose = (draft: Draft, edges: readonly number[]): Draft =>
  takesWalls(draft.puzzle.genre)
    ? { ...draft, puzzle: withWalls(draft.puzzle, edges), loose: new Set() }
    : { ...draft, loose: new Set(edges) };

/** The latest first. */
export const draftIds = (): string[] =>
  everything<SavedDraft>("draft")
    .sort((a, b) => b.value.savedAt - a.value.savedAt)
    .map(({ name }) => name);

/** The draft with other clues. What was written about the old ones' answer no longer holds. */
export const redrawn = (draft: Draft, puzzle: Puzzle): Draft => ({
  ...draft,
  puzzle: puzzle.attach({ solution: undefined, progress: undefined }),
});
