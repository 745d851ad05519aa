// What the grid of a draft can show of its analysis.
import { differences, type Highlight } from "../../draw/picture.ts";
import type { NamedPlace } from "../../grid/place.ts";
import { fieldOf } from "../../notation/data.ts";
import type { Answer, Board } from "../../puzzle/board.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { OPEN } from "../../puzzle/marks.ts";
import { joinPlaces, readPlace } from "../../puzzle/places.ts";
import { readProgress } from "../../puzzle/progress.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { readAnswer } from "../../puzzle/read.ts";
import { withCluesToCome } from "../../setting/more-clues.ts";
import type { Analysis } from "./use-analysis.ts";

/** What to draw under the clues. `forced` is the solution if there is just one, and `lasting` then what more clues would leave of it. */
export type View = "clues" | "forced" | "lasting" | "first" | "second" | "path";

/** Whether the draft has no solution as it stands, or none that is known, and more clues may change that. */
export const isUnfinished = ({ moreClues, solved, isHopeless }: Analysis): boolean =>
  moreClues && !isHopeless && solved?.verdict !== "unique" && solved?.verdict !== "multiple";

/** None where there is only a clash to see. */
function viewsOf(analysis: Analysis): [View, string][] {
  const { solved, moreClues } = analysis;
  if (isUnfinished(analysis)) return [["forced", "Forced"]];
  if (solved?.verdict === "none") return [];
  if (solved?.verdict !== "unique")
    return [
      ["forced", "Forced"],
      ["first", "One way"],
      ["second", "Another"],
    ];
  const others: [View, string][] = moreClues ? [["lasting", "Forced"]] : [];
  return [["forced", "Solution"], ...(solved.images ? [["second", "Its image"] as [View, string]] : []), ...others];
}

export function optionsOf(genre: Genre, analysis: Analysis): [View, string][] {
  const views = viewsOf(analysis);
  return views.length === 0
    ? []
    : [["clues", "Clues"], ...views, ...(genre.gridless ? [] : [["path", "Path"] as [View, string]])];
}

/** The view that was chosen, while the verdict has it. */
export const shownView = (genre: Genre, analysis: Analysis, view: View): View =>
  optionsOf(genre, analysis).some(([each]) => each === view) ? view : "forced";

/** Whether a view shows what is forced, and not a whole solution. */
export const isPartial = (analysis: Analysis, view: View): boolean =>
  view === "lasting" || (view === "forced" && (isUnfinished(analysis) || analysis.solved?.verdict === "multiple"));

export const answerOf = (puzzle: Puzzle, answer: Answer | undefined): Board | undefined =>
  answer && readAnswer(puzzle, fieldOf(answer));

/** The cells beside the marks that are open, which shows an ambiguous part better than the marks themselves. */
function doubtfulCells(puzzle: Puzzle, board: Board): Highlight[] {
  const { grid } = puzzle;
  return board.layers.map((layer, i) => {
    const set = layer.marks(puzzle);
    const { cells = [], edges = [] } = joinPlaces(
      [...board.views[i].marks.entries()].flatMap(([mark, value]) => (value === OPEN ? set.place(mark) : [])),
    );
    const beside = edges.flatMap(({ on, from, to }) => {
      if (on === "cells") return [from, to];
      const [row, column] = [
        (grid.dots.row(from) + grid.dots.row(to)) / 2,
        (grid.dots.column(from) + grid.dots.column(to)) / 2,
      ];
      return [-0.25, 0.25]
        .map((shift) => grid.at(Math.floor(row + shift), Math.floor(column + shift)))
        .filter((cell) => cell >= 0);
    });
    return { at: { cells: [...new Set([...cells, ...beside])] }, layer: layer.name, emphasis: "doubt" };
  });
}

export function overlayOf(puzzle: Puzzle, analysis: Analysis, view: View): { board?: Board; highlights: Highlight[] } {
  const { solved, forced, deduced, tidied, moreClues } = analysis;
  const pointAt = (places: readonly { at: NamedPlace }[], emphasis: Highlight["emphasis"]): Highlight[] => [
    { at: joinPlaces(places.map(({ at }) => readPlace(puzzle.grid, at))), emphasis },
  ];
  if (solved?.clash) return { highlights: pointAt([solved.clash], "error") };
  const highlights = pointAt(tidied?.spare ?? tidied?.suggestion?.add ?? [], "focus");
  // A pending clue leaves nearly every cell in doubt, so those are not pointed out.
  if (moreClues && isPartial(analysis, view))
    return { board: forced && readProgress(withCluesToCome(puzzle), fieldOf(forced)), highlights };
  if (view === "clues" || view === "path" || !solved) return { highlights };
  const [first, second] = [solved.solution, solved.other ?? solved.images?.[1]].map((answer) =>
    answerOf(puzzle, answer),
  );
  if (solved.verdict !== "multiple" || !first || !second)
    return { board: view === "second" ? (second ?? first) : first, highlights };
  if (view !== "forced")
    return { board: view === "first" ? first : second, highlights: differences(puzzle, first, second) };
  const board = forced && readProgress(puzzle, fieldOf(forced));
  return { board, highlights: [...(board && deduced ? doubtfulCells(puzzle, board) : []), ...highlights] };
}
