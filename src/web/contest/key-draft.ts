import { useMemo } from "preact/hooks";
import type { PuzzleView } from "../../contest/views.ts";
import { sheetFrom } from "../play/saved-sheet.ts";
import { load, save } from "../store/storage.ts";
import { puzzleOf, savedGrid } from "./saved-grid.ts";
import { keyOfSheet, type SheetKey } from "./sheet-key.ts";
import { ownName } from "./state.ts";

/** For each box what was typed, or null where the box follows the grid. */
type Typed = readonly (string | null)[];

export interface KeyDraft {
  readonly parts: readonly string[];
  /** Present while a box follows the grid. */
  readonly fromGrid?: SheetKey;
  /** Puts texts into the boxes from `first` on. */
  type(first: number, texts: readonly string[]): void;
  followGrid(): void;
}

/** A key before it is sent. The browser keeps it, so that it is the same on every page and in every tab. */
export function useKeyDraft(shown: PuzzleView): KeyDraft {
  const { number, boxes } = shown;
  const name = ownName(number, "key");
  const current = (): Typed => load<{ typed: Typed }>("contest", name)?.typed ?? boxes.map(() => "");
  const typed = current();
  const follows = typed.includes(null);
  const grid = follows ? savedGrid(number) : undefined;
  const puzzle = useMemo(() => (follows ? puzzleOf(shown) : undefined), [follows, number]);
  const fromGrid = useMemo(() => puzzle && keyOfSheet(puzzle, sheetFrom(puzzle, grid)), [puzzle, JSON.stringify(grid)]);
  return {
    parts: typed.map((text, i) => text ?? fromGrid?.parts?.[i] ?? ""),
    fromGrid,
    type: (first, texts) => save("contest", name, { typed: current().map((text, i) => texts[i - first] ?? text) }),
    followGrid: () => save("contest", name, { typed: boxes.map(() => null) }),
  };
}
