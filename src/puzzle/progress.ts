import { quoted } from "../base/words.ts";
import { asItems, asMapping, asText, type Field, optional, reject } from "../notation/field.ts";
import { plainText } from "../notation/spelling.ts";
import { Board, startingMarks } from "./board.ts";
import { NO, OPEN, YES } from "./marks.ts";
import type { Puzzle } from "./puzzle.ts";

/** Part of an answer: for each layer the marks that are made and those that are ruled out. The rest are unknown. */
export type Progress = Record<string, { yes: string[]; no: string[] }>;

/** For each answer layer, the names of the marks with one value, less those that the puzzle gives. */
export function markNames(puzzle: Puzzle, board: Board, value: number): Record<string, string[]> {
  const entries = board.layers.map((layer, i): [string, string[]] => {
    const set = layer.marks(puzzle);
    const names: string[] = [];
    for (const [mark, held] of board.views[i].marks.entries()) {
      if (held === value && (set.given?.(mark) ?? OPEN) === OPEN) names.push(set.name(mark));
    }
    return [layer.name, names];
  });
  return Object.fromEntries(entries);
}

export function writeProgress(puzzle: Puzzle, board: Board): Progress {
  const [yes, no] = [markNames(puzzle, board, YES), markNames(puzzle, board, NO)];
  return Object.fromEntries(board.layers.map(({ name }) => [name, { yes: yes[name], no: no[name] }]));
}

export function readProgress(puzzle: Puzzle, field: Field): Board {
  const layers = puzzle.genre.answer;
  const mapping = asMapping(
    field,
    layers.map(({ name }) => name),
  );
  const marks = startingMarks(puzzle);
  for (const [i, layer] of layers.entries()) {
    const lists = optional(mapping, layer.name);
    if (!lists) continue;
    const set = layer.marks(puzzle);
    const byName = new Map(Array.from(marks[i], (_, mark) => [normalName(set.name(mark)), mark]));
    const example = quoted(set.count > 0 ? set.name(0) : "");
    for (const [key, list] of asMapping(lists, ["yes", "no"]).entries) {
      const value = key === "yes" ? YES : NO;
      for (const item of asItems(list, `[${example}]`, /;|,(?!\d)/)) {
        const { text } = asText(item);
        const mark = byName.get(normalName(text));
        if (mark === undefined) {
          const commas = example.includes(",") ? " In square brackets it needs its quotes." : "";
          reject(item, `${quoted(text)} is no mark of this grid. One looks like ${example}.${commas}`);
        }
        if (marks[i][mark] === -value) reject(item, `${quoted(text)} is already ${value === YES ? "no" : "yes"}.`);
        marks[i][mark] = value;
      }
    }
  }
  return Board.of(puzzle, marks);
}

/** The two ends of an edge may come in either order. */
function normalName(name: string): string {
  const [place, ...value] = plainText(name.slice(0, 100)).toLowerCase().split("=");
  return [place.trim().split(/\s+/).sort().join(" "), ...value.map((part) => part.trim())].join("=");
}
