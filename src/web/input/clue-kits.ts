import { capitalised } from "../../base/words.ts";
import { panelNames } from "../../draw/picture.ts";
import type { ClueKey, Genre } from "../../puzzle/genre.ts";
import { keyedLayers } from "../../puzzle/key-lines.ts";
import { PLACE, type Puzzle } from "../../puzzle/puzzle.ts";
import { borderedKey, type Draft, isCaged, redrawn, takesPlaces } from "../set/draft.ts";
import { sayToken } from "../set/token-words.ts";
import {
  areaBrush,
  areaTool,
  bulbLineTool,
  differenceTool,
  keyLineTool,
  lifted,
  outsideTool,
  pieceTool,
  segmentTool,
  signTool,
  wallTool,
} from "./clue-tools.ts";
import { cageTool, pairTool } from "./mark-tools.ts";
import { placeKeys, placeTool } from "./place-tool.ts";
import { cageSumTool, coveringCageTool, splitKind, splitTool } from "./sum-tools.ts";
import { stampsOf, tokenTool } from "./token-tool.ts";
import { DIGITS, type Kit, type Tool } from "./tool.ts";
import { keysFor } from "./typing.ts";

/** One way of working on the grid, which the setter chooses by its name. */
export interface Mode {
  readonly name: string;
  /** One for each copy of the grid. */
  readonly kits: readonly Kit<Draft>[];
}

export const KEY_LINES = "Key lines";
export const TRY_CLUES = "Try clues";

const onDraft = (tool: Tool<Puzzle>): Tool<Draft> => lifted(tool, ({ puzzle }: Draft) => puzzle, redrawn);
const typed = <Value>(key: ClueKey): ClueKey<Value> => key as ClueKey<Value>;

const BORDER_HELP =
  "Drag along the sides of cells, or tap a side, to draw or erase a border. Keys: Shift and an arrow.";

const BRUSH_HELP = "Or drag from the middle of a cell: within its area to cut a new one out, or beyond to stretch it.";

function cageKit(genre: Genre, key: ClueKey): Kit<Draft> {
  const sums = cageSumTool(genre, typed(key));
  return {
    tools: [coveringCageTool(typed(key), sums !== undefined), ...(sums ? [sums] : [])].map(onDraft),
    cursor: "cells",
    keypad: sums ? DIGITS : [],
    typesAfterDrag: true,
    help: [
      `Drag over cells for a cage, or from a cage to add to it.${sums ? " Then type its sum, from any of its cells." : ""} Keys: Shift and an arrow.`,
      `Delete takes away ${sums ? "the sum, and then " : ""}the cage. The right button takes away a cage, or with a drag some of its cells.`,
    ],
  };
}

function keyMode(key: ClueKey, genre: Genre): [name: string, kit: Kit<Draft>] | undefined {
  const [{ editing }, { keys = [] }] = [key, genre];
  const alike = keys.filter((other) => other.editing?.kind === editing?.kind);
  const ownName = capitalised(key.keys[0].replaceAll("-", " "));
  const mode = (
    name: string,
    tool: Tool<Draft>,
    help: string,
    rest: Partial<Kit<Draft>> = {},
  ): [string, Kit<Draft>] => [
    alike.length > 1 ? ownName : name,
    { tools: [tool], cursor: "cells", help: [help], ...rest },
  ];
  switch (editing?.kind) {
    case "areas":
      if (isCaged(genre, key))
        return [alike.filter((other) => isCaged(genre, other)).length > 1 ? ownName : "Cages", cageKit(genre, key)];
      if (key !== borderedKey(genre))
        return mode(
          "Areas",
          onDraft(cageTool(typed(key), true)),
          "Tap a cell to make it an area, and drag from an area to add cells to it. Keys: Space, and Shift and an arrow.",
        );
      return mode("Areas", areaTool, BORDER_HELP, {
        tools: [areaBrush(typed(key)), areaTool],
        cursor: "dots",
        help: [BORDER_HELP, BRUSH_HELP],
      });
    case "walls":
      // The tool for areas draws them too.
      return keys.some((other) => other.editing?.kind === "areas")
        ? undefined
        : mode("Borders", wallTool, BORDER_HELP, { cursor: "dots" });
    case "differences":
      return mode(
        "Differences",
        onDraft(differenceTool(typed(key))),
        "Tap between two cells to count up their difference, and on until it is gone. Keys: Shift and an arrow.",
      );
    case "pairs":
      return mode(
        ownName,
        onDraft(pairTool(typed(key), editing.outside, editing.numbered)),
        `Tap between two places to put a mark there or take it away.${editing.numbered ? " Then type its number." : ""} Keys: Shift and an arrow.`,
        { outside: editing.outside, keypad: editing.numbered ? DIGITS : undefined },
      );
    case "pieces":
      if (!editing.size)
        return mode(
          "Cages",
          onDraft(cageTool(typed(key), false)),
          "Drag over cells for a cage, or from a cage to add to it. Tap a cage to take it away. Keys: Space, and Shift and an arrow.",
        );
      return mode(
        "Pieces",
        pieceTool(typed(key), editing.size),
        `Drag over, or tap, ${editing.size} connected cells for a piece. Tap a piece to take it away.`,
      );
    case "signs":
      return mode(
        "Signs",
        onDraft(signTool(typed(key))),
        "Tap between two cells to go round the signs, or drag from the larger to the smaller. Keys: Shift and an arrow.",
      );
    case "bulb-lines":
      return mode(
        "Lines",
        onDraft(bulbLineTool(typed(key))),
        `Drag from ${editing.look === "bulb" ? "the bulb" : "its first cell"} on, straight or diagonally, or from the end of a line to lengthen it. Tap a line to take it away. Keys: Enter at each end of a stretch.`,
        { straight: true },
      );
    case "segments":
      return mode(
        "Lines",
        onDraft(segmentTool(typed(key))),
        "Drag from dot to dot for a given line. Draw it again to erase it. Keys: Enter at each end.",
        { cursor: "dots", straight: true },
      );
    default:
      return undefined;
  }
}

export function modesOf(genre: Genre): Mode[] {
  const keys = genre.keys ?? [];
  const kindsOutside = keys.flatMap(({ editing }) => (editing?.kind === "outside" ? editing.tokens : []));
  const outside = keys
    .filter(({ editing }) => editing?.kind === "outside")
    .map((key) => onDraft(outsideTool(typed(key), kindsOutside)));
  const stamps = stampsOf(genre);
  const starring = takesPlaces(genre) ? [onDraft(placeKeys)] : [];
  const keypad = keysFor([...kindsOutside, ...genre.grid]);
  const split = splitKind(genre);
  const hasLists = [...genre.grid, ...kindsOutside].some(({ parts }) => parts?.names.includes("numbers"));
  const typing: Kit<Draft> = {
    tools: [
      ...starring,
      ...outside,
      ...(split ? [onDraft(splitTool(split))] : []),
      onDraft(tokenTool(genre, undefined)),
    ],
    isSplit: split && ((_, cell) => cell >= 0),
    cursor: "cells",
    outside: outside.length > 0,
    keypad,
    signs: starring.map(() => PLACE),
    help: [
      `Tap a cell${outside.length > 0 ? ", or a place outside the grid," : ""} and type. Delete, or the right button, clears it.`,
      ...(split ? ["Tap the half of the cell that a sum is for. Keys: Space goes to the other half."] : []),
      ...(hasLists ? ["Put /, a space or a comma between the numbers of a list."] : []),
      ...new Set([...genre.grid, ...kindsOutside].map(({ syntax, meaning }) => `${syntax}: ${meaning}`)),
      ...starring.map(() => `${PLACE}: a cell that is to get a clue`),
    ],
  };
  const stamping = stamps.map((stamp): [string, Kit<Draft>] => {
    const meaning = genre.grid.find(({ samples }) => samples.includes(stamp));
    const name = sayToken(genre, stamp) === stamp ? stamp : capitalised(sayToken(genre, stamp));
    return [
      name,
      {
        tools: [...starring, onDraft(tokenTool(genre, stamp))],
        cursor: "cells",
        help: [`Tap or drag to put down ${meaning?.meaning}, or to take it away.`],
      },
    ];
  });
  const isAllStamps =
    outside.length === 0 &&
    genre.grid.every(
      ({ samples, parts }) => !parts?.names.includes("letter") && samples.every((token) => stamps.includes(token)),
    );
  // The tool for cages types their sums too.
  const isAllSums =
    outside.length === 0 &&
    genre.grid.length === 1 &&
    keys.some((key) => isCaged(genre, key) && cageSumTool(genre, typed(key)));
  const placing: Kit<Draft> = {
    tools: [onDraft(placeTool), ...starring, onDraft(tokenTool(genre, undefined))],
    cursor: "cells",
    help: [
      `Tap or drag over empty cells to mark them with a ${PLACE}, or to take that away. Keys: ${PLACE}.`,
      "Just those cells are then to get clues. A clue that you put on one takes its place.",
    ],
  };
  const trying: Kit<Draft> = {
    ...typing,
    keypad: undefined,
    help: [
      `Tap a cell${outside.length > 0 ? ", or a place outside the grid," : ""} to see which clues it can take. Keys: the arrows.`,
      "Press one of those to put it in, or type your own.",
    ],
  };
  const shared = [
    ...(isAllStamps || isAllSums ? [] : [["Clues", typing] as const]),
    ...keys.flatMap((key) => [keyMode(key, genre)].filter((mode) => mode !== undefined)),
    // A ? among numbers is typed like them.
    ...stamping.filter(([name]) => isAllStamps || name !== "?"),
    ...starring.map(() => [`Places ${PLACE}`, placing] as const),
    ...(genre.grid.length + outside.length > 0 ? [[TRY_CLUES, trying] as const] : []),
  ];
  const panels = panelNames(genre);
  const along = keyedLayers(genre)[0]?.key?.along;
  const keyKit = (panel: string | undefined): Kit<Draft> => ({
    tools: [keyLineTool(panel)],
    cursor: along ?? "cells",
    outside: true,
    help: ["Tap above a column or left of a row to mark it for the answer key."],
  });
  return [
    ...shared.map(([name, kit]) => ({ name, kits: panels.map(() => kit) })),
    ...(along ? [{ name: KEY_LINES, kits: panels.map(keyKit) }] : []),
  ];
}
