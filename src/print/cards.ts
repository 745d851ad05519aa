import type { Picture } from "../draw/picture.ts";
import { arranged, box, type Scene, sceneOf } from "../draw/scene.ts";
import { fitter } from "./figure.ts";
import type { Block, Bookmark } from "./flow.ts";
import { bar, gap, leftAndRight, stacked } from "./prose.ts";
import { BODY, MILLIMETRE, SMALL, STRONG, type Typesetter } from "./typesetter.ts";

/** A picture with what stands above and below it. */
export interface Card {
  readonly picture: Picture;
  readonly title: string;
  /** At the right of the title. */
  readonly aside?: string;
  readonly byline?: string;
  /** Below the picture, each a term with its text. */
  readonly remarks?: readonly (readonly [term: string, text: string])[];
  /** The labels of boxes to write in. */
  readonly boxes?: readonly string[];
  /** Warnings call it by this title too. */
  readonly bookmark?: Bookmark;
  /** Smaller cells get a warning. */
  readonly leastCell: number;
}

const GUTTER = 20;
const PADDING = 5;
const LEAST_WIDTH = 150;
const BOX = { least: 110, height: 20, gutter: 8 };
/** A card leaves this much of a page free, so that a heading can stay with it. */
const HEADING_ROOM = 44;

function head(setter: Typesetter, { title, aside = "", byline }: Card, width: number): Scene {
  return stacked([
    leftAndRight(setter, [title, { ...STRONG, most: 3 }], [aside, STRONG], width),
    gap(0, 2),
    bar(width),
    ...(byline ? [gap(0, 2), setter.text(byline, { ...SMALL, most: 3 }, width)] : []),
  ]);
}

function foot(setter: Typesetter, { remarks = [], boxes = [] }: Card, width: number): Scene {
  const texts = remarks.map(([term, text]) => {
    const indent = setter.measure(`${term} `, STRONG) + 3;
    const said = setter.text(text, { ...BODY, most: 12 }, width - indent);
    return arranged([setter.text(term, STRONG, indent), said], "row", 0);
  });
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
  return stacked([gap(width), ...texts, ...rows], 2);
}

function warningAbout({ bookmark, title, leastCell }: Card, cell = leastCell): string[] {
  if (cell >= leastCell) return [];
  const size = (cell / MILLIMETRE).toFixed(1);
  return [`${bookmark?.title ?? title} fits the page only with cells of ${size} mm. Enlarge it when you print.`];
}

/** Gives the cards in order, as many abreast as fit with cells of the size wished for. */
export function shelver(setter: Typesetter, cards: readonly Card[]): (wished: number) => Block[] {
  const fitters = cards.map(({ picture }) => fitter(setter, picture));
  return (wished) => {
    const sized = cards.map((card, i) => {
      const frameAt = (width: number): number => head(setter, card, width).height + foot(setter, card, width).height;
      const fitAt = (width: number): ReturnType<(typeof fitters)[number]> => {
        const height = setter.height - HEADING_ROOM - frameAt(width) - 2 * PADDING;
        return fitters[i](wished, { width: setter.width, height: Math.max(LEAST_WIDTH, height) });
      };
      // The text around a picture takes more lines once the card is as narrow as the picture.
      const width = Math.max(LEAST_WIDTH, fitAt(setter.width).scene.width);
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
      return {
        scene: arranged(scenes, "row", GUTTER),
        above: 14,
        bookmarks: shelf.flatMap(({ card }) => card.bookmark ?? []),
        warnings: shelf.flatMap(({ card, cell }) => warningAbout(card, cell)),
      };
    });
  };
}
