import { panelNames } from "../../draw/picture.ts";
import { HALVES } from "../../puzzle/figure.ts";
import type { AnswerKind, AnswerLayer, Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Pad, type Sheet } from "../play/sheet.ts";
import { cellTool, halfTool, optionTool, sizeTool, valueTool } from "./cell-tools.ts";
import { borderTool, hopTool, lineTool, slantTool } from "./line-tools.ts";
import { DIGITS, type Kit, NONE } from "./tool.ts";

interface Setting {
  readonly withLines: boolean;
  /** Which of a layer's loops is being drawn. */
  readonly loop: string;
}

const LINE_KEYS = "Keys: Shift and an arrow draws; Ctrl or Alt and an arrow crosses out.";
const BORDER_HELP = [
  "Drag along the sides of cells, or tap a side, for a border. Drag from the middle of a cell to link it to others. Either way of marking the regions counts.",
  "Keys: Shift and an arrow puts a border on that side; Ctrl or Alt and an arrow links across it.",
];

const layerOf = ({ puzzle, layer }: Pad): AnswerLayer => puzzle.genre.answer[layer];

function valueKit(pad: Pad, noun: string, keys: string): Kit<Sheet> {
  const { values, mayBeEmpty } = layerOf(pad);
  return {
    tools: [valueTool(pad)],
    cursor: "cells",
    keypad: [...(values?.(pad.puzzle) ?? []).map(String), ...(mayBeEmpty ? [NONE] : [])],
    help: [
      `Tap a cell, then a ${noun}. Notes are small candidates.`,
      ...(mayBeEmpty ? [`${NONE}, or the full stop, marks a cell that holds no ${noun}.`] : []),
      keys,
    ],
  };
}

const KITS: Readonly<Record<AnswerKind, (pad: Pad, setting: Setting) => Kit<Sheet>>> = {
  cells(pad, { withLines }) {
    const { object } = layerOf(pad);
    const usual = object
      ? `Tap a cell for a ${object}. A note is a dot, for a cell that stays empty.`
      : "Tap or drag to shade. A note is a dot, for a cell that stays unshaded.";
    return {
      tools: [cellTool(pad, withLines)],
      cursor: "cells",
      help: [
        withLines ? "Tap the middle of a cell to mark it. A note there is a dot, for a cell that stays clear." : usual,
        "Keys: Space marks the cell, and Shift and Space puts a dot.",
      ],
    };
  },
  numbers: (pad) => valueKit(pad, "number", "Keys: digits write, Shift and a digit pencils, Delete clears."),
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
        "Tap near a corner of a cell to blacken that half. A note is a dot, for a cell that stays white.",
        "Keys: Space goes round the halves, and Shift and Space puts a dot.",
      ],
    };
  },
  bridges: () => ({ tools: [], cursor: "cells", help: [] }),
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
  regions: (pad) => ({ tools: [borderTool(pad)], cursor: "cells", help: BORDER_HELP }),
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
      help: [...own.flatMap(({ help }) => help), ...(panel ? ["Page Down takes the cursor to the other grid."] : [])],
    };
  });
}

/** The names of the loops that a player chooses among. */
export function loopNames(puzzle: Puzzle): string[] {
  const layer = puzzle.genre.answer.findIndex(({ kind }) => kind === "loops");
  return layer < 0 ? [] : [...new Set(new Pad(puzzle, layer).names.map((name) => name.split("=")[1]))];
}
