import { arranged, type Scene, sceneOf, type Tone } from "../draw/scene.ts";
import type { Fonts } from "./fonts.ts";
import { lineStretches } from "./line-breaks.ts";

// All lengths on paper are in points, 72 to the inch.

export const MILLIMETRE = 72 / 25.4;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Style {
  readonly size: number;
  readonly bold?: boolean;
  readonly tone?: Tone;
  readonly align?: "middle" | "right";
  /** The most lines. Longer text is cut short. */
  readonly most?: number;
}

export const BODY: Style = { size: 10 };
export const STRONG: Style = { size: 10, bold: true };
export const SMALL: Style = { size: 8.5, tone: "note" };

export function lineOf({ size }: Style): { height: number; baseline: number } {
  const height = size * (size > 14 ? 1.22 : 1.42);
  return { height, baseline: height / 2 + 0.36 * size };
}

/** Sets text in lines, measured with the fonts that will print it. */
export class Typesetter implements Size {
  readonly width: number;
  readonly height: number;

  /** `area` is the page within its margins. */
  constructor(
    readonly fonts: Fonts,
    area: Size,
  ) {
    this.width = area.width;
    this.height = area.height;
  }

  measure(text: string, { size, bold }: Style): number {
    return size * this.fonts.width(text, bold);
  }

  /** Each line is `room` wide. */
  lines(text: string, style: Style, room = this.width): Scene[] {
    const { size, bold, tone = "ink", align } = style;
    const { height, baseline } = lineOf(style);
    return this.wrapped(text, style, room).map((line) => {
      const spare = align ? room - this.measure(line, style) : 0;
      const x = align === "middle" ? spare / 2 : spare;
      return sceneOf(room, height, [{ text: line, x, baseline, size, fill: tone, bold, left: true }]);
    });
  }

  text(text: string, style: Style, room = this.width): Scene {
    return arranged(this.lines(text, style, room), "column", 0);
  }

  /** Centred lines, no wider than the longest. */
  caption(text: string, style: Style, room: number): Scene {
    const lines = this.wrapped(text, style, room);
    const width = Math.max(...lines.map((line) => this.measure(line, style)));
    const whole = { ...style, align: "middle" } as const;
    return arranged(
      lines.flatMap((line) => this.lines(line, whole, width + style.size / 2)),
      "column",
      0,
    );
  }

  private wrapped(text: string, style: Style, room: number): string[] {
    const lines = this.broken(text, style, room);
    if (!style.most || lines.length <= style.most) return lines;
    const [last] = this.broken(lines[style.most - 1], style, room - style.size);
    return [...lines.slice(0, style.most - 1), `${last}…`];
  }

  private broken(text: string, style: Style, room: number): string[] {
    const stretches = lineStretches(text, (from, to) => this.measure(text.slice(from, to), style), room);
    return stretches.map((stretch) => text.slice(...stretch));
  }
}
