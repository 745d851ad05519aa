import { expect, test } from "vitest";
import { findGenre } from "../../src/formats/genre-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { modesOf } from "../../src/web/input/clue-kits.ts";
import { answerFault } from "../../src/web/set/draft.ts";
import { blankDraft, cleared, resized, resizedDraft } from "../../src/web/set/resize.ts";
import { playerWith } from "../support/player.ts";

const draftOf = (id) => blankDraft(findGenre(id, GENRES));

function setter(id, side) {
  const draft = resizedDraft(draftOf(id), side, side);
  const modes = modesOf(draft.puzzle.genre);
  let [{ kits }] = modes;
  const player = playerWith(() => kits, draft.puzzle.grid, draft);
  return Object.assign(player, {
    file: () => fileOf(player.state.puzzle),
    mode(wanted) {
      ({ kits } = modes.find(({ name }) => name === wanted));
      return player;
    },
  });
}

test("a draft starts at a size that suits its clues", () => {
  expect(["sudoku", "killer-sudoku", "nonogram", "tapa"].map((id) => draftOf(id).puzzle.grid.width)).toEqual([
    9, 9, 10, 7,
  ]);
  expect(setter("kakuro", 2).file().grid).toBe("# #\n# .\n");
});

test.each([
  ["1 6 \\ 7", "16\\7"],
  ["Space 2 4", "\\24"],
  ["1 6 Space 7 Space 9", "9\\7"],
  ["1 6 Space 7 Delete", "16\\"],
  ["1 6 Delete", "."],
  ["1 6 #", "#"],
])("in a split cell the keys %s give %s", (keys, token) =>
  expect(setter("kakuro", 3).tap("r2c2").keys(keys).state.puzzle.tokens[4]).toBe(token),
);

test("a space or a comma parts the numbers of a list", () => {
  expect(setter("tapa", 3).keys("Space 1 Space 2 , Space ?").state.puzzle.tokens[0]).toBe("1/2/?");
  expect(setter("nonogram", 2).tap([0.5, -2]).keys("1 0 Space 2 Space ArrowDown 0").file().left).toBe("10/2 0");
});

test("a cage takes one sum from any of its cells, and keeps it as it grows", () => {
  const player = setter("killer-sudoku", 4).drag("r2c2 r2c3").keys("1 0").drag("r2c3 r1c3");
  expect(player.state.puzzle.tokens.slice(0, 8).join("")).toBe("..10.....");
  expect(player.file().regions).toMatch(/^a b c d\ne c c f/);
  expect(player.file().boxes).toBeUndefined();
  expect(player.keys("Delete Delete").file()).toEqual(setter("killer-sudoku", 4).file());
});

test("the usual boxes follow a new size, and redrawn ones stay until the grid is cleared", () => {
  const player = setter("sudoku", 4);
  expect(player.file().regions).toBeUndefined();
  player.mode("Areas").drag("1,2 2,2 2,1").drag("1,2 1,1 2,1");
  expect(player.file().regions).toMatch(/^a a b b\na b b b/);
  expect(fileOf(resizedDraft(player.state, 5, 5).puzzle).regions).toMatch(/^a a b b b\n/);
  expect(fileOf(cleared(player.state).puzzle).regions).toBeUndefined();
});

test("a stroke from the middle of a cell cuts an area out, or stretches one", () => {
  const player = setter("star-battle", 3).drag("r1c1 r1c2");
  expect(player.file().regions).toBe("a a b\nb b b\nb b b\n");
  expect(player.drag("r1c1 r2c1 r2c2").file().regions).toBe("a a b\na a b\nb b b\n");
});

test("a size that leaves no numbers is refused", () => {
  const draft = draftOf("doppelblock");
  expect(answerFault(resized(draft.puzzle, 2, 2))).toMatch(/grid of 2x2.* from 1 to 0/);
  expect(resizedDraft(draft, 2, 2)).toBe(draft);
});
