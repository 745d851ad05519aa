import { arranged, box, moved, type Scene, sceneOf, type Tone } from "../draw/scene.ts";
import type { Block, Bookmark } from "./flow.ts";
import { BODY, SMALL, STRONG, type Style, type Typesetter } from "./typesetter.ts";

const TERM_WIDTH = 72;
export const PARAGRAPH_GAP = 6;

export const bar = (width: number, height = 0.5, fill: Tone = "faint"): Scene =>
  sceneOf(width, height, [{ d: box(0, 0, width, height), fill }]);

export const gap = (width: number, height = 0): Scene => sceneOf(width, height, []);

/** One below the other, along their left sides. */
export function stacked(scenes: readonly Scene[], between = 0): Scene {
  const width = Math.max(0, ...scenes.map((scene) => scene.width));
  return arranged(
    scenes.map((scene) => ({ ...scene, width })),
    "column",
    between,
  );
}

/** `left` in the room that `right` leaves, with their first lines on one baseline. */
export function leftAndRight(setter: Typesetter, left: [string, Style], right: [string, Style], room: number): Scene {
  const width = right[0] ? Math.min(room / 2, setter.measure(...right) + 12) : 0;
  const first = setter.text(...left, room - width);
  if (!right[0]) return first;
  const drop = Math.max(0, 0.97 * left[1].size - 1.07 * right[1].size);
  return arranged(
    [first, stacked([gap(0, drop), setter.text(right[0], { ...right[1], align: "right" }, width)])],
    "row",
    0,
  );
}

/** A page may end between the lines, but leaves none of them alone. */
export const flowing = (lines: readonly Scene[], above: number): Block[] =>
  lines.map((scene, i) => ({
    scene,
    above: i === 0 ? above : 0,
    keepWithNext: i < lines.length - 1 && (i === 0 || i === lines.length - 2),
  }));

/** Each line end of the text starts a paragraph. */
export const paragraphs = (setter: Typesetter, text: string | undefined, style = BODY): Block[] =>
  (text?.split(/\s*\n\s*/) ?? []).filter(Boolean).flatMap((part) => flowing(setter.lines(part, style), PARAGRAPH_GAP));

/** Text that hangs beside a term. */
export function termed(setter: Typesetter, term: string, text: string): Block[] {
  const head = setter.text(term, STRONG, TERM_WIDTH);
  const lines = setter
    .lines(text, BODY, setter.width - TERM_WIDTH)
    .map((line, i) => arranged([i === 0 ? head : gap(TERM_WIDTH), line], "row", 0));
  return flowing(lines, PARAGRAPH_GAP);
}

/** Opens a part of the booklet. `aside` stands at its right. */
export function heading(setter: Typesetter, bookmark: Bookmark, aside = "", size = 18): Block {
  const title: Style = { size, bold: true, most: 3 };
  const line = leftAndRight(setter, [bookmark.title, title], [aside, { ...STRONG, size: 11, most: 2 }], setter.width);
  const scene = stacked([line, bar(setter.width, 1.5, "answer")], 4);
  return { scene, above: 26, keepWithNext: true, bookmarks: [bookmark] };
}

export const subheading = (setter: Typesetter, text: string): Block => ({
  scene: setter.text(text, { size: 12, bold: true }),
  above: 14,
  keepWithNext: true,
});

/** The top of the first page. */
export function masthead(setter: Typesetter, kind: string, title: string, author?: string): Block[] {
  const size = title.length > 120 ? 18 : title.length > 48 ? 24 : 34;
  return [
    { scene: bar(64, 6, "answer") },
    { scene: setter.text(kind, { size: 13, bold: true, tone: "answer" }), above: 14 },
    ...flowing(setter.lines(title, { size, bold: true }), 4),
    ...paragraphs(setter, author && `by ${author}`, { size: 13, tone: "note" }),
  ];
}

export interface Column {
  readonly title: string;
  /** The first column takes what the others leave. */
  readonly width?: number;
}

export interface Row {
  readonly cells: readonly string[];
  readonly strong?: boolean;
  readonly link?: Bookmark;
}

/** The first column reads from the left, and the others hold numbers. */
export function table(setter: Typesetter, columns: readonly Column[], rows: readonly Row[], padding: number): Block[] {
  const rest = setter.width - columns.reduce((sum, { width = 0 }) => sum + width, 0);
  const strip = (cells: readonly string[], style: Style, rule: Tone): Scene => {
    const texts = columns.map(({ width = rest }, i) =>
      setter.text(cells[i], { ...style, most: 30, align: i > 0 ? "right" : undefined }, width),
    );
    const line = arranged(texts, "row", 0);
    const padded = { ...line, height: line.height + 2 * padding, groups: moved(line, 0, padding) };
    return stacked([padded, bar(setter.width, 0.5, rule)]);
  };
  const titles = columns.map(({ title }) => title);
  return [
    { scene: strip(titles, SMALL, "ink"), above: 6, keepWithNext: true },
    ...rows.map(({ cells, strong, link }, i) => {
      const beforeTotal = rows[i + 1]?.strong;
      const scene = strip(cells, strong ? STRONG : BODY, beforeTotal || strong ? "ink" : "grey");
      return { scene, link, keepWithNext: beforeTotal };
    }),
  ];
}
