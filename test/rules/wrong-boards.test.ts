// A rule's checker and encoding follow from one text, so a slip in it would fool both alike.
// The `breaks` of a stored board lists all the rules that it breaks.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { isStated } from "../../src/language/rule.ts";
import { violations } from "../../src/puzzle/board.ts";
import { resolved } from "../../src/solve/session.ts";

test.each(GENRES)("each rule of $id has a wrong board, and objects to it", (genre) => {
  const own = readPuzzles(readFileSync(`test/rules/wrong-boards/${genre.id}.yaml`, "utf8"), [genre]);
  for (const puzzle of own) {
    const broken = [...violations(finish(resolved(puzzle, new Budget())), puzzle.attached.solution)];
    expect([...new Set(broken.map(({ rule }) => rule))].sort()).toEqual(puzzle.attached.meta.breaks);
  }
  expect(own.flatMap(({ attached }) => attached.meta.breaks)).toEqual(
    expect.arrayContaining(genre.rules.map(({ id }) => id)),
  );
});

test("all but a few shipped rules are expressions", () => {
  const inCode = new Set(
    GENRES.flatMap(({ rules }) => rules.filter((rule) => !isStated(rule)).map(({ check }) => check)),
  );
  expect(inCode.size).toBeLessThanOrEqual(15);
});
