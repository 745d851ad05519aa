import { panelNames } from "../../draw/picture.ts";
import { ruleOf } from "../../genres/patterns.ts";
import { HALVES } from "../../puzzle/figure.ts";
import type { AnswerKind, AnswerLayer, Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { ruleLike } from "../../rules/tuning.ts";
import { Pad, type Sheet } from "../play/sheet.ts";
import { bridgeTool } from "./bridge-tool.ts";
import { cellTool, halfTool, objectTool, optionTool, stoneTool } from "./cell-tools.ts";
import { borderTool, hopTool, lineTool, rectangleTool, slantTool } from "./line-tools.ts";
import { BLACK, DIGITS, type Kit, NONE, type Tool } from "./tool.ts";
import { cellsAlike, sizeTool, valueTool } from "./value-tools.ts";

interface Setting {
  readonly withLines: boolean;
  /** Which of a layer's loops is being drawn. */
  readonly loop: string;
}

const RECTANGLES = ruleOf("shikaku", "rectangles");

const LINE_KEYS = "Keys: Shift and an arrow draws; Ctrl or Alt and an arrow crosses out.";
const BORDER_HELP = [
  "Drag along the sides of cells, or tap a side, for a border. Drag from the middle of a cell to link it to others. Either way of marking the regions counts.",
  "Keys: Shift and an arrow puts a border on that side; Ctrl or Alt and an arrow links across it.",
];

const layerOf = ({ puzzle, layer }: Pad): AnswerLayer => puzzle.genre.answer[layer];

function valueKit(pad: Pad, noun: string, keys: string): Kit<Sheet> {
  const { kind, values, mayBeEmpty } = layerOf(pad);
  const all = values?.(pad.puzzle) ?? [];
  const none = kind === "numbers" ? BLACK : NONE;
  return {
    tools: [valueTool(pad)],
    cursor: "cells",
    keypad: [...all.map(String), ...(mayBeEmpty ? [none] : [])],
    pens: ["Draw", "Note", "Centre"],
    alike: (sheet, cell) => cellsAlike(pad, sheet, cell),
    help: [
      `Tap a cell, then a ${noun}. Notes are small candidates, each in its own place. Centre marks stand in the middle.`,
      "Drag, Ctrl and a click, or Shift and an arrow selects several cells.",
      ...(mayBeEmpty ? [`${none}, Space or the full stop marks a cell that holds no ${noun}.`] : []),
      keys,
      ...(all.includes(10) ? ["For 10 and more, type both digits, or A, B, C and so on."] : []),
    ],
  };
}

function cellKit(pad: Pad, { withLines }: Setting): Kit<Sheet> {
  const { object, hasStones } = layerOf(pad);
  const keys = "Keys: Space marks the cell, and Shift and Space puts a dot.";
  const kit = (tool: Tool<Sheet>, ...help: string[]): Kit<Sheet> => ({ tools: [tool], cursor: "cells", help });
  if (withLines)
    return kit(
      cellTool(pad, true),
      "Tap the middle of a cell to mark it. A note there is a dot, for a cell that stays clear.",
      keys,
    );
  if (object)
    return kit(
      objectTool(pad),
      `Tap a cell for a ${object}. A note is a dot, for a cell that stays empty. Drag to dot many.`,
      keys,
    );
  if (!hasStones)
    return kit(cellTool(pad, false), "Tap or drag to shade. A note marks a cell that stays unshaded.", keys);
  const help = "Tap a cell for a black stone, again for a white one, and again for none. Drag for many.";
  return {
    ...kit(stoneTool(pad), help, "Keys: Space goes round the stones, and Shift and Space starts with white."),
    pens: ["Black", "White"],
  };
}

function regionKit(pad: Pad): Kit<Sheet> {
  if (!ruleLike(pad.puzzle.genre, RECTANGLES)) return { tools: [borderTool(pad)], cursor: "cells", help: BORDER_HELP };
  return {
    tools: [rectangleTool(pad), borderTool(pad)],
    cursor: "cells",
    help: [
      "Drag from the middle of a cell to the opposite corner of its rectangle. Or drag along the sides of cells, or tap a side, for a border. A note links two cells.",
      BORDER_HELP[1],
    ],
  };
}

const KITS: Readonly<Record<AnswerKind, (pad: Pad, setting: Setting) => Kit<Sheet>>> = {
  cells: cellKit,
  numbers: (pad) =>
    valueKit(
      pad,
      "number",
      "Keys: digits write, Shift and a digit pencils, Ctrl or Alt and a digit is a centre mark, Delete clears.",
    ),
  options(pad) {
    const values = layerOf(pad).values?.(pad.puzzle);
    if (!values)
      return {
        tools: [optionTool(pad)],
        cursor: "cells",
        help: ["Tap a dashed circle, or press Space on it, to change its colour."],
      };
    if (!values.every((value) => HALVES.some((half) => half === value)))
      return valueKit(pad, "symbol", "Keys: type a symbol to write it. Delete clears.");
    return {
      tools: [halfTool(pad), valueTool(pad)],
      cursor: "cells",
      help: [
        "Tap near a corner of a cell to blacken that half. A note, or a tap in the middle, is a dot for a cell that stays white. Drag to dot many.",
        "Keys: Space goes round the halves, and Shift and Space puts a dot.",
      ],
    };
  },
  bridges: (pad) => ({
    tools: [bridgeTool(pad)],
    cursor: "cells",
    help: [
      "Drag from an island toward another, or tap between them, to go round one bridge, two and none. One means at least one.",
      "A note is a cross: between two islands for no bridge, and beside a bridge for no second one.",
      "Keys: Shift and an arrow builds that way; Ctrl or Alt and an arrow makes the note. Delete clears all at the cursor.",
    ],
  }),
  "cell-lines": (pad) => ({
    tools: [lineTool(pad, "cells")],
    cursor: "cells",
    help: [
      "Drag from cell to cell to draw, and along a line to erase it. A note between two cells is a cross.",
      LINE_KEYS,
    ],
  }),
  "dot-lines": (pad) => ({
    tools: [lineTool(pad, "dots")],
    cursor: "dots",
    help: ["Drag from dot to dot, or tap between two, to draw or erase. A note is a cross.", LINE_KEYS],
  }),
  regions: regionKit,
  "sized-regions": (pad) => ({
    tools: [borderTool(pad), sizeTool(pad)],
    cursor: "cells",
    keypad: DIGITS,
    help: [
      ...BORDER_HELP,
      "Or tap the middle of a cell and write its region's size. Borders then draw themselves. As notes, digits are small candidates.",
    ],
  }),
  hops: (pad) => ({
    tools: [hopTool(pad)],
    cursor: "cells",
    help: [
      "Tap inside a cell, near the side that should bend into it. Or drag from dot to dot, through the cells that the sides bend into.",
      "Keys: Shift and an arrow bends that side in; Ctrl or Alt and an arrow rules it out.",
    ],
  }),
  polygons: (pad) => ({
    tools: [slantTool(pad)],
    cursor: "dots",
    straight: true,
    help: [
      "Drag from one dot to another for a straight line. Draw it again to erase it.",
      "Keys: Enter begins a line at the cursor, and Enter again ends it.",
    ],
  }),
  loops: (pad, { loop }) => ({
    tools: [lineTool(pad, "dots", loop)],
    cursor: "dots",
    straight: true,
    help: [
      "Choose a letter, then drag from dot to dot, straight or diagonally. Drag along a line to erase it.",
      "Keys: Enter begins a line at the cursor, and Enter again ends it.",
    ],
  }),
  reply: () => ({ tools: [], cursor: "cells", help: ["Type the number, and press Check."] }),
};

/** The names of the layers that a player chooses among, since the same strokes on one grid would mark either. */
export function rivalLayers({ answer }: Genre): string[] {
  const shared = answer.filter(({ ownGrid }) => !ownGrid);
  const count = (...kinds: AnswerKind[]): number => shared.filter(({ kind }) => kinds.includes(kind)).length;
  const getAlong =
    shared.length === 2 && count("cell-lines", "dot-lines") === 1 && count("cells", "options", "numbers") === 1;
  return shared.length < 2 || getAlong ? [] : shared.map(({ name }) => name);
}

/** For each copy of the grid, the tools of the layers that are drawn on it. `loop` names a loop, or one of the rival layers. */
export function answerKits(puzzle: Puzzle, loop: string): Kit<Sheet>[] {
  const { answer } = puzzle.genre;
  const rivals = rivalLayers(puzzle.genre);
  const chosen = rivals.includes(loop) ? loop : rivals[0];
  const withLines = !chosen && answer.some(({ kind }) => kind.endsWith("-lines"));
  const kits = answer.map(({ kind }, layer) => KITS[kind](new Pad(puzzle, layer), { withLines, loop }));
  return panelNames(puzzle.genre).map((panel) => {
    const own = kits.filter((_, layer) => {
      const { name, ownGrid } = answer[layer];
      return ownGrid ? name === panel : name === (chosen ?? name);
    });
    return {
      tools: own.flatMap(({ tools }) => tools),
      cursor: own.some(({ cursor }) => cursor === "dots") ? "dots" : "cells",
      straight: own.some(({ straight }) => straight),
      keypad: own.find(({ keypad }) => keypad)?.keypad,
      pens: own.find(({ pens }) => pens)?.pens,
      alike: own.find(({ alike }) => alike)?.alike,
      help: [...own.flatMap(({ help }) => help), ...(panel ? ["Page Down takes the cursor to the other grid."] : [])],
    };
  });
}

/** The names of the loops that a player chooses among. */
export function loopNames(puzzle: Puzzle): string[] {
  const layer = puzzle.genre.answer.findIndex(({ kind }) => kind === "loops");
  return layer < 0 ? [] : [...new Set(new Pad(puzzle, layer).names.map((name) => name.split("=")[1]))];
}
