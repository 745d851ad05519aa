import { listed, someOf } from "../../../base/words.ts";
import { writeTable } from "../../../notation/table.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import { kindOf, Puzzle } from "../../../puzzle/puzzle.ts";
import type { PuzzleFile } from "../../write.ts";
import type { LinkReader, Reading } from "../reading.ts";
import { takeAsides } from "./asides.ts";
import { checkedNumber, decode, type Page } from "./decode.ts";
import { middleOf, THIN_STYLES } from "./drawing.ts";
import { genreOf } from "./genre.ts";
import { findPanels, type Panel } from "./panels.ts";
import { readCells, undoHabits } from "./read-cells.ts";
import { findInsets, readExample } from "./read-example.ts";
import { readKey, takeLabel } from "./read-keys.ts";
import { hasOwnRules, statedGenre } from "./rule-text.ts";
import { UnreadMarks } from "./unread-marks.ts";

export const readPenpa: LinkReader = (link, reading) => {
  const { warn, unread } = reading;
  const page = decode(link, reading);
  const genre = genreOf(page, reading);
  const { panels, marks } = findPanels(page);
  const sheet = new UnreadMarks(marks);
  const keys = genre.keys ?? [];
  const exampleKey = keys.find(({ editing }) => editing?.kind === "example");
  const insets = exampleKey && panels.length > 1 ? findInsets(sheet, panels) : [];
  const boards = panels.filter((panel) => !insets.some((inset) => inset.panel === panel));
  const [main, ...others] = (boards.length > 0 ? boards : panels).toSorted((a, b) => b.grid.size - a.grid.size);
  const { grid } = main;
  const copies = others
    .filter((other) => other.grid.height === grid.height && other.grid.width === grid.width)
    .slice(0, Math.max(0, genre.answer.filter(({ ownGrid }) => ownGrid).length - 1));

  if (!keys.some(({ editing }) => editing?.kind === "segments")) sheet.cutEdgeLines();
  const isOurs = hasOwnRules(page) || statedGenre(page, reading.genres) !== undefined;
  if (!isOurs) undoHabits(sheet, main, genre);
  const tokens = readCopies(sheet, [main, ...copies], genre, unread);
  const puzzle = Puzzle.of(genre, grid, tokens);
  if (genre.id === "tapa" && !isOurs && tokens.includes("?"))
    (/\bzero\b|\b0\b/i.test(page.rules) ? unread : warn)(
      "A lone ? is read as 1 or more, though some authors let it be 0.",
    );
  const context = { sheet, panel: main, page, puzzle, isOurs, reading };
  const clues: PuzzleFile = genre.gridless
    ? { question: page.rules || undefined, answer: checkedNumber(link) }
    : Object.assign({ grid: writeTable(grid, (cell) => tokens[cell]) }, ...keys.map((key) => readKey(key, context)));
  const example = exampleKey && { [exampleKey.keys[0]]: readExample(sheet, insets, genre) };

  sheet.cutEdgeLines();
  for (const panel of panels) dropOutlines(sheet, panel, page, puzzle);
  if (others.length > copies.length)
    unread(`The link has ${boards.length} grids. The largest is read, and the first if they are equal.`);
  const asides = new UnreadMarks(takeAsides(sheet, [main, ...others], puzzle)).leftovers(main);
  if (asides.length > 0) warn(`Left out, as captions or marks for an answer key: ${listed(asides)}.`);
  for (const left of sheet.leftovers(main)) unread(`Left out, as it is not understood in ${genre.name}: ${left}.`);
  const { title, author, source } = page;
  return {
    genre: genre.id,
    ...(title && { title }),
    ...(author && { author }),
    ...(source && { source }),
    ...clues,
    ...example,
  };
};

/** Some genres draw their grid once for each answer layer, under that layer's name. */
function readCopies(sheet: UnreadMarks, panels: readonly Panel[], genre: Genre, unread: Reading["unread"]): string[] {
  const { grid } = panels[0];
  const names = genre.answer.filter(({ ownGrid }) => ownGrid).map(({ name }) => name.replace(/\W/g, "."));
  if (names.length > 1) for (const panel of panels) takeLabel(sheet, panel, "top", new RegExp(names.join("|"), "i"));
  const copies = panels.map((panel) => readCells(sheet, panel, genre));
  const cluesAt = grid.points.map((cell) => [...new Set(copies.map((own) => own[cell]))].filter((own) => own !== "."));
  const torn = grid.points.filter((cell) => cluesAt[cell].length > 1).map((cell) => grid.name(cell));
  if (torn.length > 0) unread(`The copies of the grid differ at ${someOf(torn)}. The first is read.`);
  return cluesAt.map(([token = "."]) => token);
}

function isFilled(genre: Genre, token = "."): boolean {
  const kind = kindOf(genre, token);
  return (
    kind !== undefined && (kind.takesNoAnswer || ["fill", "arrow"].includes(kind.figure(0, kind.read(token)).shape))
  );
}

/** Lines that only frame the grid, or frame or split a blocked cell, say nothing, and nor do those that stand in for the grid's own. */
function dropOutlines(sheet: UnreadMarks, panel: Panel, page: Page, { genre, tokens }: Puzzle): void {
  const isBlocked = (cell: number): boolean => isFilled(genre, tokens[cell]);
  const hasSplitCells = kindOf(genre, "1\\1") !== undefined;
  sheet.take("line", ({ at, to, layer, style }) => {
    const middle = middleOf(at, to);
    if (layer === "deletelineE" && !panel.covers(middle)) return true;
    const isSplit = layer === "lineE" && (to[0] - at[0]) * (to[1] - at[1]) === 4 && panel.cellAt(middle) >= 0;
    if (isSplit) return hasSplitCells && isBlocked(panel.cellAt(middle));
    const cells = panel.cellsBeside(middle);
    if (!cells || !panel.covers(middle) || (at[0] !== to[0] && at[1] !== to[1])) return false;
    if (layer === "lineE" && !page.showsGrid && THIN_STYLES.includes(style)) return true;
    return (layer === "lineE" || layer === "deletelineE") && cells.some((cell) => cell < 0 || isBlocked(cell));
  });
  sheet.take("text", ({ text, ring, direction }) => text.trim() === "" && !ring && direction === undefined);
}
