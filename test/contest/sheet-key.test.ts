import { expect, test } from "vitest";
import { keyOf } from "../../src/contest/keys.ts";
import { GENRES } from "../../src/genres/index.ts";
import { markableLines } from "../../src/puzzle/key-lines.ts";
import { OPEN, YES } from "../../src/puzzle/marks.ts";
import { keyOfSheet } from "../../src/web/contest/sheet-key.ts";
import { blankSheet } from "../../src/web/play/sheet.ts";
import { samples } from "../support/samples.ts";

test.each(GENRES.filter(({ gridless }) => !gridless).map(({ id }) => id))(
  "a sheet of %s has no key while empty, a doubted one or none while half done, and the right one at the end",
  (id) => {
    const [example] = samples(id);
    const puzzle = example.attach({ key: markableLines(example) });
    const { solution, key } = puzzle.attached;
    const blank = blankSheet(puzzle);
    const keeping = (isKept) => {
      const marks = solution.views.map((view, layer) => {
        const last = view.marks.findLastIndex((mark, i) => mark === YES && blank.marks[layer][i] === OPEN);
        return view.marks.map((mark, i) => (isKept(mark, i === last) ? mark : blank.marks[layer][i]));
      });
      return keyOfSheet(puzzle, { ...blank, marks });
    };
    const parts = keyOf(puzzle, solution, key).split(", ");
    expect(keyOfSheet(puzzle, blank)).toEqual({ doubt: expect.stringMatching(/grid is empty/) });
    expect(keeping((mark, isLast) => mark === YES && !isLast).doubt).toBeTypeOf("string");
    expect(keeping((mark) => mark === YES).parts).toEqual(parts);
    expect(keeping(() => true)).toEqual({ parts, doubt: undefined });
  },
);
