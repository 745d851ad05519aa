import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { keyOf } from "../../src/contest/keys.ts";
import { pictureOf } from "../../src/draw/picture.ts";
import { drawInTerminal } from "../../src/draw/terminal.ts";
import { examplePuzzle } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { markableLines } from "../../src/puzzle/key-lines.ts";
import { findSolutions } from "../../src/solve/session.ts";
import { keyOfSheet } from "../../src/web/contest/sheet-key.ts";
import { modesOf } from "../../src/web/input/clue-kits.ts";
import { isAnnounced, judge, readingsOf } from "../../src/web/play/judge.ts";
import { blankSheet } from "../../src/web/play/sheet.ts";
import { spentClues } from "../../src/web/play/spent-clues.ts";
import { draftOfFile, fileOfDraft } from "../../src/web/set/draft-file.ts";
import { blankDraft, resizedDraft } from "../../src/web/set/resize.ts";
import { sheetsOfAnswer } from "../support/player.ts";
import { stroked } from "../support/random-strokes.ts";

describe.each(GENRES.filter(({ gridless }) => !gridless))("$id", (genre) => {
  test("is solved by pointer with no notes, and has the solution's key then", async () => {
    const example = examplePuzzle(genre);
    const puzzle = example.attach({ key: markableLines(example) });
    const readings = await readingsOf(puzzle);
    const [solution] = finish(findSolutions(readings[0], 1, new Budget()));
    const sheets = [...sheetsOfAnswer(puzzle, solution)];
    for (const sheet of sheets) expect(judge(readings, sheet).status).not.toBe("broken");
    const [sheet, judgement] = [sheets.at(-1), judge(readings, sheets.at(-1))];
    expect(judgement.status).toBe("solved");
    expect(isAnnounced(puzzle, sheet, judgement)).toBe(true);
    expect(keyOfSheet(puzzle, sheet).parts.join(", ")).toBe(keyOf(puzzle, solution, puzzle.attached.key));
    expect(spentClues(puzzle)(blankSheet(puzzle))).toEqual(new Set());
    const inTerminal = (board) => drawInTerminal([pictureOf(puzzle, board)], { paint: (_, text) => text, columns: 80 });
    expect(inTerminal(solution)).not.toBe(inTerminal());
  });

  test("has drafts that reopen after any edit", () => {
    const random = new Random(genre.id);
    const kits = modesOf(genre).flatMap((mode) => mode.kits);
    let draft = blankDraft(genre);
    for (let edit = 1; edit <= 60; edit++) {
      draft = edit === 30 ? resizedDraft(draft, 6, 6) : stroked(random.pick(kits), draft, draft.puzzle.grid, random);
      if (edit % 10 === 0) expect(fileOfDraft(draftOfFile(fileOfDraft(draft), GENRES))).toEqual(fileOfDraft(draft));
    }
  });
});
