import { LineBreaker } from "linebreak";
import { charactersOf } from "./fonts.ts";

export type Stretch = [from: number, to: number];

/** The stretches of a text that make its lines, less the spaces at their ends. A word that fits no line is cut. */
export function lineStretches(text: string, widthOf: (...stretch: Stretch) => number, room: number): Stretch[] {
  const lines: Stretch[] = [];
  let [start, at, used] = [0, 0, 0];
  const inkOf = (piece: string): number => widthOf(at, at + piece.trimEnd().length);
  const endLine = (): void => {
    lines.push([start, start + text.slice(start, at).trimEnd().length]);
    [start, used] = [at, 0];
  };
  for (const paragraph of text.split("\n")) {
    for (const { substring: word } of new LineBreaker(paragraph)) {
      for (const piece of inkOf(word) > room ? charactersOf(word) : [word]) {
        if (used > 0 && used + inkOf(piece) > room) endLine();
        used += widthOf(at, at + piece.length);
        at += piece.length;
      }
    }
    at++;
    endLine();
  }
  return lines;
}
