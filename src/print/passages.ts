import { arranged, box, disc, type Group, type Scene, type Shape, sceneOf } from "../draw/scene.ts";
import { bulleted, type Passage, type Piece, plainPassage, type Span } from "../notation/passage.ts";
import { type Block, starting } from "./flow.ts";
import { lineStretches, type Stretch } from "./line-breaks.ts";
import { bar, flowing, gap, PARAGRAPH_GAP, stacked } from "./prose.ts";
import { BODY, lineOf, type Style, type Typesetter } from "./typesetter.ts";

const INDENT = 13;
/** Lists within lists are indented no further than leaves this much. */
const LEAST_ROOM = 80;

/** Where a passage is set. */
interface Setting {
  readonly setter: Typesetter;
  readonly style: Style;
  readonly room: number;
  /** How many lists it lies in. */
  readonly depth: number;
}

export const passage = (setter: Typesetter, pieces: Passage = [], style = BODY, room = setter.width): Block[] =>
  blocksOf(pieces, { setter, style, room, depth: 0 });

export const bullets = (setter: Typesetter, items: readonly string[]): Block[] =>
  passage(setter, bulleted(items.map(plainPassage)));

/** For a place where no page can end. */
export const passageScene = (setter: Typesetter, pieces: Passage, style: Style, room: number): Scene =>
  stacked(passage(setter, pieces, style, room).flatMap(({ scene, above }, i) => [gap(0, i && above), scene]));

/** The room in which no line of it is broken, if it is a single paragraph. */
export function naturalWidth({ fonts }: Typesetter, [first, second]: Passage, { size }: Style): number | undefined {
  if (first?.kind !== "paragraph" || second) return undefined;
  // Kerning differs a little when the words are measured one by one.
  return 1.03 * first.spans.reduce((sum, { text, bold, italic }) => sum + size * fonts.width(text, bold, italic), 0);
}

const blocksOf = (pieces: Passage, setting: Setting): Block[] => pieces.flatMap((piece) => pieceBlocks(piece, setting));

function pieceBlocks(piece: Piece, setting: Setting): Block[] {
  const { style, room, depth } = setting;
  const above = depth > 0 ? PARAGRAPH_GAP / 3 : PARAGRAPH_GAP;
  switch (piece.kind) {
    case "heading": {
      const lines = linesOf(piece.spans, { ...setting, style: { ...style, size: 1.15 * style.size, bold: true } });
      return flowing(lines, 2 * above).map((block) => ({ ...block, keepWithNext: true }));
    }
    case "list":
      return starting(listBlocks(piece, setting), { above });
    case "quote":
      return indented(piece.passage, setting, INDENT, ({ scene: { height }, above = 0 }, i) => {
        const lead = i > 0 ? above : 0;
        return [{ d: box(1, -lead, 2, height + lead), fill: "grey" }];
      });
    case "rule":
      return [{ scene: stacked([gap(0, 2), bar(room), gap(0, 2)]), above }];
    default:
      return flowing(linesOf(piece.spans, setting), above);
  }
}

function listBlocks({ start, items }: Piece & { kind: "list" }, setting: Setting): Block[] {
  const { setter, style, depth } = setting;
  const { height, baseline } = lineOf(style);
  const indent = start === undefined ? INDENT : setter.measure(`${start + items.length - 1}.`, style) + 7;
  const dot = disc([3, height / 2 + 0.5], 1.5);
  const signOf = (item: number): Shape => {
    if (start !== undefined)
      return { text: `${start + item}.`, x: 0, baseline, size: style.size, fill: "answer", left: true };
    return depth % 2 === 0 ? { d: dot, fill: "answer" } : { d: dot, stroke: "answer", width: 0.6 };
  };
  return items.flatMap((item, i) => {
    const pieces: Passage = item.length > 0 ? item : [{ kind: "paragraph", spans: [] }];
    return indented(pieces, { ...setting, depth: depth + 1 }, indent, (_, line) => (line === 0 ? [signOf(i)] : []));
  });
}

/** `margin` gives what is drawn beside each block. */
function indented(
  pieces: Passage,
  setting: Setting,
  wanted: number,
  margin: (block: Block, i: number) => Shape[],
): Block[] {
  const indent = setting.room - wanted < LEAST_ROOM ? 0 : wanted;
  return blocksOf(pieces, { ...setting, room: setting.room - indent }).map((block, i) => ({
    ...block,
    scene: arranged([sceneOf(indent, block.scene.height, margin(block, i)), block.scene], "row", 0),
  }));
}

function linesOf(spans: readonly Span[], { setter, style, room }: Setting): Scene[] {
  const { height, baseline } = lineOf(style);
  const whole = spans.map(({ text }) => text).join("");
  const spanAt = spans.flatMap((span) => new Array<Span>(span.text.length).fill(span));
  const partsOf = (...[from, to]: Stretch): (Span & { width: number })[] => {
    const parts = [];
    for (let end = from; from < to; from = end) {
      while (end < to && spanAt[end] === spanAt[from]) end++;
      const part = { ...spanAt[from], text: whole.slice(from, end), bold: spanAt[from].bold || style.bold };
      parts.push({ ...part, width: style.size * setter.fonts.width(part.text, part.bold, part.italic) });
    }
    return parts;
  };
  const widthOf = (...stretch: Stretch): number => partsOf(...stretch).reduce((sum, { width }) => sum + width, 0);
  return lineStretches(whole, widthOf, room).map((stretch) => {
    let x = 0;
    const groups = partsOf(...stretch).map(({ text, bold, italic, code, link, width }): Group => {
      const fill = link ? "answer" : code ? "note" : (style.tone ?? "ink");
      const shapes: Shape[] = [{ text, x: 0, baseline, size: style.size, fill, bold, italic, left: true }];
      // In grey, colour alone would not show a link.
      if (link) shapes.push({ d: box(0, baseline + 1.4, width, 0.4), fill });
      x += width;
      return { x: x - width, y: 0, scale: 1, shapes, link: link ? { address: link, width, height } : undefined };
    });
    return { width: room, height, groups };
  });
}
