import { YES } from "../../src/puzzle/marks.ts";
import { markNames } from "../../src/puzzle/progress.ts";
import { afterKey, snapped } from "../../src/web/board/keyboard.ts";
import { answerKits, loopNames } from "../../src/web/input/answer-kits.ts";
import { firstResult } from "../../src/web/input/tool.ts";
import { blankSheet, Pad } from "../../src/web/play/sheet.ts";

const TOWARD = { n: [-0.35, 0], e: [0, 0.35], s: [0.35, 0], w: [0, -0.35] };

/** The place of a cell's middle, such as r1c1, or of a dot, such as 0,0, moved toward some sides. */
function placeOf(name, sides = "") {
  const middle = name.match(/\d+/g).map((number) => Number(number) - (name.includes(",") ? 0 : 0.5));
  return [...sides].reduce((place, side) => place.map((value, i) => value + TOWARD[side][i]), middle);
}

const tap = (place, sides) => ({ tap: placeOf(place, sides) });
const stroke = (place) => [{ drag: place.split(" ").map((name) => placeOf(name)) }];

/** How a player makes one mark, by the kind of its layer. */
const MAKE = {
  cells: (place) => [tap(place)],
  "cell-lines": stroke,
  "dot-lines": stroke,
  regions: stroke,
  "sized-regions": stroke,
  polygons: stroke,
  bridges: (place) => stroke(place.replace(" second", "")),
  hops: (place, side) => [tap(place, side)],
  options: (place, option) => ({ w: [tap(place)], b: [tap(place), tap(place)] })[option] ?? [tap(place, option)],
  numbers: (place, number) => [tap(place), { press: number }],
  loops: (place, letter) => [{ press: letter }, ...stroke(place)],
};

/** Layer by layer, the taps, strokes and buttons that make every mark of a solution, and no note. */
export function movesOf(puzzle, solution) {
  const { genre } = puzzle;
  const grids = genre.answer.filter(({ ownGrid }) => ownGrid);
  return (genre.gridless ? [] : genre.answer).map((layer, i) => {
    const pad = new Pad(puzzle, i);
    const names = markNames(puzzle, solution, YES)[layer.name].filter((name) => pad.isFree(name));
    const moves = names.flatMap((name) => MAKE[layer.kind](...name.split("=")));
    return { panel: Math.max(0, grids.indexOf(layer)), moves };
  });
}

/** A player without a browser, who works on a sheet or a draft with a grid's kits. Places are as for a hand. */
export function playerWith(kitsFor, grid, start) {
  const positionOf = ([row, column]) => ({ row, column });
  let cursor = { panel: 0, at: { row: 0.5, column: 0.5 } };
  const player = {
    state: start,
    use(method, places, second, panel = 0) {
      const [kit, path] = [kitsFor()[panel], places.map(positionOf)];
      const result = firstResult(kit, (tool) =>
        tool[method]?.(player.state, method === "tap" ? path[0] : path, second),
      );
      player.state = result ?? player.state;
      cursor = { panel, at: snapped(grid, kit, path.at(-1)) };
      return player;
    },
    tap: (place, second = false) => player.use("tap", [typeof place === "string" ? placeOf(place) : place], second),
    drag: (names, second = false) => player.use("drag", stroke(names)[0].drag, second),
    /** Keys have spaces between them, and may begin with Shift+ or Ctrl+. */
    keys(text) {
      for (const word of text.split(" ")) {
        const key = word.replace(/^(Shift|Ctrl)\+/, "").replace("Space", " ");
        const keystroke = { key, shift: word.startsWith("Shift+"), other: word.startsWith("Ctrl+"), time: 0 };
        const after = afterKey(grid, kitsFor(), player.state, cursor, keystroke, false);
        [cursor, player.state] = [after?.cursor ?? cursor, after?.state ?? player.state];
      }
      return player;
    },
  };
  return player;
}

/** The sheets that drawing a solution leads through, by the same moves as in a browser. */
export function* sheetsOfAnswer(puzzle, solution) {
  const loops = loopNames(puzzle);
  let kits = answerKits(puzzle, "");
  const player = playerWith(() => kits, puzzle.grid, blankSheet(puzzle));
  for (const { panel, moves } of movesOf(puzzle, solution)) {
    for (const move of moves) {
      if (loops.includes(move.press)) kits = answerKits(puzzle, move.press);
      else if (move.press) player.keys(move.press);
      else player.use(move.tap ? "tap" : "drag", move.drag ?? [move.tap], false, panel);
      yield player.state;
    }
  }
}
