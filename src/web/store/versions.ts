import type { PuzzleFile } from "../../formats/write.ts";
import type { SavedSheet } from "../play/saved-sheet.ts";
import type { Section } from "./storage.ts";

/** Of everything that a browser stores. A change to any stored shape raises it, and adds a step to `STEPS`. */
export const VERSION = 2;

export type Entry = { readonly version: number } & Readonly<Record<string, unknown>>;
type Step = Partial<Record<Section, (entry: Entry) => object>>;

const MOST_SLANTS_BY_HAND = 100;

/** Version 1 did not draw notes on long slants, and its hints made hundreds. Drawn, they would bury the grid. */
function withoutHintedSlants(sheet: SavedSheet | undefined): SavedSheet | undefined {
  const polygons = sheet?.progress?.polygons;
  if (!sheet || !polygons || !Array.isArray(polygons.no)) return sheet;
  const no = polygons.no.filter((name) => {
    const [row, column, toRow, toColumn] = `${name}`.split(/[ ,]/).map(Number);
    return Math.abs(toRow - row) <= 1 && Math.abs(toColumn - column) <= 1;
  });
  if (polygons.no.length - no.length <= MOST_SLANTS_BY_HAND) return sheet;
  return { ...sheet, progress: { polygons: { ...polygons, no } }, beforeTrial: withoutHintedSlants(sheet.beforeTrial) };
}

/** By the version that each leads from. */
const STEPS: Readonly<Record<number, Step | undefined>> = {
  1: {
    play(game) {
      const stored = game.sheet as SavedSheet | undefined;
      const sheet = withoutHintedSlants(stored);
      // Undo leads to the sheet as it was stored.
      const earlier = sheet === stored ? undefined : [stored];
      return { ...game, sheet, earlier, record: game.solved ? game.seconds : undefined };
    },
    draft({ loose, ...draft }) {
      if (!Array.isArray(loose) || loose.length === 0) return draft;
      const file = draft.file as PuzzleFile;
      const meta = { ...(file.meta as object), "gridwright-draft": { version: 1, borders: loose } };
      return { ...draft, file: { ...file, meta } };
    },
  },
};

/** An entry in today's shape, or undefined if it is of a later version. */
export function upgraded(section: Section, entry: Entry): Entry | undefined {
  if (entry.version === VERSION) return entry;
  const step = STEPS[entry.version];
  return step && upgraded(section, { ...(step[section]?.(entry) ?? entry), version: entry.version + 1 });
}
