/** Box-drawing characters by the weights (0 to 2) of their north, east, south and west arms, as digits in base 3. */
const BOXES = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";
const ARM_VALUES = [27, 9, 3, 1];

/** A Braille character is this code plus a bit for each of its points, here by row and then by column. */
const BRAILLE = 0x2800;
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

export const LIGHT = 1;
export const HEAVY = 2;

export type Ink = "plain" | "faint" | "answer" | "highlight";
/** Wraps text in the escape codes of an ink, or leaves it as it is. */
export type Paint = (ink: Ink, text: string) => string;

/** Rows of characters, in which level and upright strokes join up by themselves. */
export class Canvas {
  private readonly characters: (string | undefined)[];
  private readonly inks: Ink[];
  private readonly arms: Uint8Array;
  private readonly points: Uint8Array;

  constructor(
    readonly height: number,
    readonly width: number,
  ) {
    this.characters = new Array(height * width).fill(undefined);
    this.inks = new Array(height * width).fill("plain");
    this.arms = new Uint8Array(4 * height * width);
    this.points = new Uint8Array(height * width);
  }

  /** Text covers strokes. */
  write(y: number, x: number, text: string, ink: Ink): void {
    for (const [i, character] of [...text].entries()) {
      this.characters[y * this.width + x + i] = character;
      this.inks[y * this.width + x + i] = ink;
    }
  }

  tint(y: number, x: number, ink: Ink): void {
    this.inks[y * this.width + x] = ink;
  }

  /** Puts brackets at two positions of a row, or just outside them if that would hide a digit or a letter. */
  bracket(y: number, left: number, right: number, ink: Ink): void {
    const hidesText = (x: number): boolean => /[^\s─-▟⠀-⣿[\]]/.test(this.characterAt(y * this.width + x));
    this.write(y, hidesText(left) ? left - 1 : left, "[", ink);
    this.write(y, hidesText(right) ? right + 1 : right, "]", ink);
  }

  isBlank(y: number, x: number): boolean {
    return this.characterAt(y * this.width + x) === " ";
  }

  /** A level or upright stroke between two positions. */
  stroke(y: number, x: number, toY: number, toX: number, weight: number, ink: Ink): void {
    const [start, end] = [y * this.width + x, toY * this.width + toX].sort((a, b) => a - b);
    const [step, onward] = y === toY ? [1, 1] : [this.width, 2];
    for (let at = start; at <= end; at += step) {
      if (at < end) this.arms[4 * at + onward] = Math.max(this.arms[4 * at + onward], weight);
      if (at > start) this.arms[4 * at + (onward ^ 2)] = Math.max(this.arms[4 * at + (onward ^ 2)], weight);
      if (this.characters[at] === undefined) this.inks[at] = ink;
    }
  }

  /** A stroke at any angle, in Braille points, of which a character has four rows of two. Other strokes cover it. */
  slant(y: number, x: number, toY: number, toX: number, ink: Ink): void {
    const [rows, columns] = [4 * (toY - y), 2 * (toX - x)];
    const length = Math.max(Math.abs(rows), Math.abs(columns));
    for (let i = 0.5; i < length; i++) {
      const row = Math.floor(4 * y + 2 + (i * rows) / length);
      const column = Math.floor(2 * x + 1 + (i * columns) / length);
      const at = (row >> 2) * this.width + (column >> 1);
      // The characters at the ends are left to the dots.
      if (at === y * this.width + x || at === toY * this.width + toX) continue;
      if (this.isBlank(row >> 2, column >> 1)) this.inks[at] = ink;
      this.points[at] |= BRAILLE_BITS[2 * (row & 3) + (column & 1)];
    }
  }

  /** Every row is `width` characters wide. */
  rows(paint: Paint): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      let [row, run] = ["", ""];
      for (let at = y * this.width, end = at + this.width; at < end; at++) {
        run += this.characterAt(at);
        if (at + 1 < end && this.inks[at + 1] === this.inks[at]) continue;
        [row, run] = [row + paint(this.inks[at], run), ""];
      }
      return row;
    });
  }

  private characterAt(at: number): string {
    const box = ARM_VALUES.reduce((sum, value, arm) => sum + value * this.arms[4 * at + arm], 0);
    return (
      this.characters[at] ??
      (box === 0 && this.points[at] ? String.fromCharCode(BRAILLE + this.points[at]) : BOXES[box])
    );
  }
}
