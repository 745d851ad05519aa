import type { Picture } from "../draw/picture.ts";
import { arranged, box, type Scene, scaled, sceneOf } from "../draw/scene.ts";
import type { Passage } from "../notation/passage.ts";
import { QR_MARGIN } from "./collection/qr-code.ts";
import { type Fitted, fitter, type Wish } from "./figure.ts";
import type { Block, Bookmark } from "./flow.ts";
import { naturalWidth, passageScene } from "./passages.ts";
import { bar, gap, leftAndRight, stacked } from "./prose.ts";
import { BODY, MILLIMETRE, SMALL, STRONG, type Typesetter } from "./typesetter.ts";

/** A picture with what stands above and below it. */
export interface Card {
  readonly picture: Picture;
  /** What the picture rules out is drawn too. */
  readonly isPartial?: boolean;
  readonly title: string;
  /** At the right of the title. */
  readonly aside?: string;
  readonly byline?: string;
  /** Below the picture, each a term with its text. The first stands out. */
  readonly remarks?: readonly (readonly [term: string, text: string])[];
  readonly caption?: Passage;
  /** A QR code. */
  readonly code?: Scene;
  /** The labels of boxes to write in. */
  readonly boxes?: readonly string[];
  /** Warnings call it by this title too. */
  readonly bookmark?: Bookmark;
  /** What warnings call it, where titles repeat. */
  readonly fullName?: string;
  /** Smaller cells get a warning. */
  readonly leastCell: number;
}

const GUTTER = 20;
const PADDING = 5;
const LEAST_WIDTH = 150;
const CAPTION = { size: 9 };
const LEAST_CAPTION_WIDTH = 110;
const MOST_HEAD_LINES = 5;
const BOX = { least: 96, height: 20, gutter: 8 };
/** A card leaves this much of a page free, so that a heading can stay with it. */
const HEADING_ROOM = 44;

function head(setter: Typesetter, { title, aside = "", byline }: Card, width: number): Scene {
  return stacked([
    leftAndRight(setter, [title, { ...STRONG, most: MOST_HEAD_LINES }], [aside, STRONG], width),
    gap(0, 2),
    bar(width),
    ...(byline ? [gap(0, 2), setter.text(byline, { ...SMALL, most: MOST_HEAD_LINES }, width)] : []),
  ]);
}

/** A long title widens its card, to take about three lines. */
function widthForHead(setter: Typesetter, { title, aside = "", byline = "", caption = [], code }: Card): number {
  const forTitle = setter.measure(title, STRONG) / 2.5 + setter.measure(aside, STRONG);
  // A caption takes at most a third of the page's height, if it can.
  const forCaption = (LEAST_WIDTH * passageScene(setter, caption, CAPTION, LEAST_WIDTH).height) / (setter.height / 3);
  const wanted = [LEAST_WIDTH, forTitle, setter.measure(byline, SMALL) / 2.5, forCaption, code?.width ?? 0];
  return Math.min(setter.width, Math.max(...wanted));
}

/** Terms and texts in two columns, no wider than they need. */
function remarksScene(setter: Typesetter, { remarks = [] }: Card, width: number): Scene {
  const indent = Math.max(0, ...remarks.map(([term]) => setter.measure(term, SMALL) + 7));
  const room = Math.min(width - indent, Math.max(0, ...remarks.map(([, text]) => setter.measure(text, STRONG) + 1)));
  const rows = remarks.map(([term, text], i) => {
    const said = setter.text(text, { ...(i === 0 ? STRONG : BODY), most: 16 }, room);
    return arranged([stacked([gap(0, 1.6), setter.text(term, SMALL, indent)]), said], "row", 0);
  });
  return stacked(rows);
}

/** The caption, with any code beside it or below it. */
function captionScene(setter: Typesetter, { caption = [], code }: Card, width: number): Scene {
  // A short one is then centred below the picture.
  const most = naturalWidth(setter, caption, CAPTION) ?? width;
  const textIn = (room: number): Scene => passageScene(setter, caption, CAPTION, Math.min(most, room));
  if (!code) return textIn(width);
  const [framed, beside] = [stacked([gap(0, QR_MARGIN), code]), width - code.width - 2 * QR_MARGIN];
  if (caption.length === 0 || beside < LEAST_CAPTION_WIDTH) return arranged([textIn(width), framed], "column", 0);
  return arranged([stacked([gap(0, QR_MARGIN - 3), textIn(beside)]), framed], "row", 2 * QR_MARGIN);
}

function foot(setter: Typesetter, card: Card, width: number): Scene {
  const { boxes = [] } = card;
  const abreast = Math.min(boxes.length, Math.floor((width + BOX.gutter) / (BOX.least + BOX.gutter)));
  const each = (width + BOX.gutter) / abreast - BOX.gutter;
  const frame = sceneOf(each, BOX.height, [
    { d: box(0, 0, each, BOX.height), stroke: "grid", width: 0.7, sharp: true },
  ]);
  const rows: Scene[] = [];
  for (let i = 0; i < boxes.length; i += abreast) {
    const labelled = boxes.slice(i, i + abreast).map((text) => stacked([setter.text(text, SMALL, each), frame], 1));
    rows.push(arranged(labelled, "row", BOX.gutter));
  }
  const words = [remarksScene(setter, card, width), captionScene(setter, card, width)];
  return arranged([...words, ...(rows.length > 0 ? [stacked(rows, 3)] : [])], "column", 0);
}

function warningAbout({ fullName, bookmark, title, leastCell }: Card, cell = leastCell): string[] {
  if (cell >= leastCell) return [];
  const size = (cell / MILLIMETRE).toFixed(1);
  return [
    `${fullName ?? bookmark?.title ?? title} fits the page only with cells of ${size} mm. Enlarge it when you print.`,
  ];
}

/** For each size of cell, in order, the ways to set the cards with it. */
export function waysToShelve(setter: Typesetter, cards: readonly Card[], cells: readonly number[]): Block[][] {
  const hasLargeExtras = cards.some(({ picture }) =>
    picture.panels[0].figures.some(({ shape }) => shape === "inset" || shape === "diagram"),
  );
  const wishes = cells.flatMap((cell) => (hasLargeExtras ? [{ cell }, { cell, beside: true }] : { cell }));
  return wishes.map(shelver(setter, cards));
}

/** With the largest of these cells that take no more shelves than the smallest. */
export const onFewestShelves = (setter: Typesetter, cards: readonly Card[], cells: readonly number[]): Block[] =>
  waysToShelve(setter, cards, cells).reduce((best, way) => (way.length < best.length ? way : best));

/** Gives the cards in order, as many abreast as fit. */
function shelver(setter: Typesetter, cards: readonly Card[]): (wish: Wish) => Block[] {
  const fitters = cards.map(({ picture, isPartial }) => fitter(setter, picture, isPartial));
  return (wish) => {
    const sized = cards.map((card, i) => {
      const frameAt = (width: number): number => head(setter, card, width).height + foot(setter, card, width).height;
      const fitAt = (width: number): Fitted => {
        const height = setter.height - HEADING_ROOM - frameAt(width) - 2 * PADDING;
        return fitters[i](wish, { width: setter.width, height: Math.max(LEAST_WIDTH, height) });
      };
      // The text around a picture takes more lines once the card is as narrow as the picture.
      const width = Math.max(widthForHead(setter, card), fitAt(setter.width).scene.width);
      const fitted = fitAt(width);
      return { card, ...fitted, width: Math.max(width, fitted.scene.width) };
    });
    const shelves: (typeof sized)[] = [];
    const spareOn = (shelf: typeof sized): number =>
      shelf.reduce((spare, { width }) => spare - width - GUTTER, setter.width + GUTTER);
    for (const item of sized) {
      const last = shelves.at(-1);
      if (last && spareOn([...last, item]) >= 0) last.push(item);
      else shelves.push([item]);
    }
    return shelves.map((shelf) => {
      const even = (setter.width + GUTTER) / shelf.length - GUTTER;
      const isEven = shelf.every(({ width }) => width <= even);
      const scenes = shelf.map(({ card, scene, width: least }) => {
        const width = isEven ? even : least + spareOn(shelf) / shelf.length;
        return arranged([head(setter, card, width), scene, foot(setter, card, width)], "column", PADDING);
      });
      const row = arranged(scenes, "row", GUTTER);
      // Only boxes for very many marked lines, or a caption of pages, can still make it too tall.
      const scale = Math.min(1, (setter.height - HEADING_ROOM) / row.height);
      return {
        scene: scaled(row, scale),
        above: 14,
        bookmarks: shelf.flatMap(({ card }) => card.bookmark ?? []),
        warnings: shelf.flatMap(({ card, cell }) => warningAbout(card, cell && scale * cell)),
      };
    });
  };
}
