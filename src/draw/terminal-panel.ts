import { windows } from "../base/lists.ts";
import type { Grid, Side } from "../grid/grid.ts";
import { latticeOf, type Place, type Segment } from "../grid/place.ts";
import { isSlanted, vectorOf } from "../grid/plane.ts";
import type { Figure } from "../puzzle/figure.ts";
import { Canvas, HEAVY, type Ink, LIGHT } from "./canvas.ts";
import { placesBeyond } from "./geometry.ts";
import type { GridStyle, Panel } from "./picture.ts";
import { labelOf, outlineOf, simplified } from "./terminal-figures.ts";

const FILLS = { shaded: "█", blocked: "▒" };
const PAIR_MARKS = { "white dot": "○", "black dot": "●", cross: "×", bar: "■" };

/** Between two cells, a bare digit would run into the numbers on either side. */
const circledNumber = (text: string): string => [..."①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"][Number(text) - 1] ?? text;

/** Lines go under fills, and both under text, whatever layer they come from. */
const depthOf = ({ shape }: Figure): number =>
  ["line", "bulb-line", "span", "light"].includes(shape) ? 0 : shape === "fill" || shape === "piece" ? 1 : 2;

/** Draws one panel in characters. A cell is one row high, with a row and a column between cells for their sides. */
export class TerminalPanel {
  readonly canvas: Canvas;
  /** The width of a cell's inside: odd, so that it has a middle. */
  private readonly inner: number;
  private readonly top: number;
  private readonly left: number;
  /** Of the lines that come with the puzzle. Boxes have to stand out from the cages in them. */
  private readonly givenWeight: number;

  /** `partial` also shows what is ruled out, which on a finished board goes without saying. */
  constructor(
    private readonly grid: Grid,
    style: GridStyle,
    panel: Panel,
    private readonly partial: boolean,
  ) {
    const figures = panel.figures.flatMap((figure) => simplified(grid, figure));
    const hasClues = (side: Side): number => placesBeyond(grid, figures, side);
    this.inner =
      figures.reduce((widest, figure) => Math.max(widest, labelOf(figure).length), grid.width > 99 ? 5 : 3) | 1;
    this.top = 1 + hasClues("top");
    this.left = `r${grid.height} `.length + this.inner * hasClues("left");
    this.canvas = new Canvas(
      this.top + 2 * grid.height + 1 + hasClues("bottom"),
      this.left + (this.inner + 1) * grid.width + 1 + this.inner * hasClues("right"),
    );
    this.givenWeight = figures.some((figure) => figure.shape === "piece" && figure.dashed) ? HEAVY : LIGHT;
    this.drawFrame(style);
    for (const figure of figures.toSorted((a, b) => depthOf(a) - depthOf(b))) this.draw(figure);
    for (const dot of grid.dots.points) {
      const [y, x] = this.position("dots", dot);
      if (style !== "tracks" && this.canvas.isBlank(y, x)) this.canvas.write(y, x, "·", "faint");
    }
    for (const cell of style === "tracks" ? grid.points : []) this.markAbsent(this.position("cells", cell), "·");
    for (const { at } of panel.highlights) this.highlight(at);
  }

  private position(on: Segment["on"], point: number): [number, number] {
    const lattice = latticeOf(this.grid, on);
    const half = on === "cells" ? 0.5 : 0;
    return [this.top + 2 * (lattice.row(point) + half), this.left + (this.inner + 1) * (lattice.column(point) + half)];
  }

  private middle({ on, from, to }: Segment): [number, number] {
    const [[y, x], [toY, toX]] = [this.position(on, from), this.position(on, to)];
    return [Math.round((y + toY) / 2), Math.round((x + toX) / 2)];
  }

  private isSlanted({ on, from, to }: Segment): boolean {
    return isSlanted(vectorOf(latticeOf(this.grid, on), from, to));
  }

  private centred([y, x]: readonly number[], text: string, ink: Ink): void {
    this.canvas.write(y, x - (text.length >> 1), text, ink);
  }

  private drawFrame(style: GridStyle): void {
    const { grid, canvas } = this;
    for (const [i, [cell]] of grid.columns.entries())
      this.centred([0, this.position("cells", cell)[1]], `c${i + 1}`, "faint");
    for (const [i, [cell]] of grid.rows.entries())
      canvas.write(this.position("cells", cell)[0], 0, `r${i + 1}`, "faint");
    // Where the answer may run along the rim, a frame would pass for part of it.
    if (style === "dots" || style === "open" || style === "tracks") return;
    const corners = [0, grid.width, grid.dots.size - 1, grid.dots.size - 1 - grid.width, 0];
    for (const [from, to] of windows(corners, 2)) this.line({ on: "dots", from, to }, LIGHT, "faint");
    const fifths =
      style === "fives" ? [grid.dots.rows, grid.dots.columns].flatMap((all) => all.filter((_, i) => i % 5 === 0)) : [];
    for (const dots of fifths) this.line({ on: "dots", from: dots[0], to: dots[dots.length - 1] }, LIGHT, "faint");
  }

  private draw(figure: Figure): void {
    switch (figure.shape) {
      case "fill":
        if (figure.tone !== "unshaded")
          this.centred(
            this.position("cells", figure.cell),
            FILLS[figure.tone === "shaded" ? "shaded" : "blocked"].repeat(this.inner),
            "plain",
          );
        else if (this.partial) this.markAbsent(this.position("cells", figure.cell), "-");
        return;
      case "token": {
        const [y, x] = this.position("cells", figure.cell);
        // The cell's own row is left to the answer.
        if (figure.look === "corner") this.canvas.write(y - 1, x - (this.inner >> 1), labelOf(figure), "plain");
        else this.centred([y, x], labelOf(figure), "plain");
        return;
      }
      case "pair": {
        const { spot, mark, text } = figure;
        const shown = (mark && !(text && mark === "white dot") ? PAIR_MARKS[mark] : "") + (text && circledNumber(text));
        this.centred([this.top + spot[0], this.left + ((this.inner + 1) * spot[1]) / 2], shown, "plain");
        return;
      }
      case "icon":
      case "clue":
      case "arrow":
      case "circle":
      case "entry":
        this.centred(
          this.position("cells", figure.cell),
          labelOf(figure),
          figure.shape === "entry" || (figure.shape === "icon" && !figure.given) ? "answer" : "plain",
        );
        return;
      case "line":
        if (figure.role === "given") this.line(figure.segment, this.givenWeight, "plain");
        else if (figure.role === "drawn") this.line(figure.segment, HEAVY, "answer");
        // Many slants share a middle, so a cross there would not say which is meant.
        else if (this.partial && !this.isSlanted(figure.segment)) this.markAbsent(this.middle(figure.segment), "×");
        if (figure.label && figure.segment.to === figure.segment.from + 1 && !this.isSlanted(figure.segment))
          this.centred(this.middle(figure.segment), figure.label.toLowerCase(), "answer");
        return;
      case "piece":
        for (const segment of figure.leftover ? [] : outlineOf(this.grid, figure.cells))
          this.line(segment, LIGHT, "plain");
        if (figure.dashed) this.dashWithin(figure.cells);
        return;
      case "span":
        this.drawSpan(figure);
        return;
      case "light":
        if (this.partial) this.centred(this.position("cells", figure.cell), "░".repeat(this.inner), "faint");
        return;
      case "less": {
        const { smaller, larger } = figure;
        const signs = this.grid.row(smaller) === this.grid.row(larger) ? "<>" : "∧∨";
        this.centred(this.middle({ on: "cells", from: smaller, to: larger }), signs[smaller < larger ? 0 : 1], "plain");
        return;
      }
      case "between": {
        const [row, column] = this.middle({ on: "cells", from: figure.cells[0], to: figure.cells[1] });
        const text = circledNumber(figure.text);
        this.centred([row, column + (figure.aside ? text.length : 0)], text, "plain");
        return;
      }
      case "outside":
        this.centred(this.outsidePosition(figure.side, figure.index, figure.depth), labelOf(figure), "plain");
        return;
      case "bulb-line":
        for (const [from, to] of windows(figure.cells, 2)) this.line({ on: "cells", from, to }, LIGHT, "plain");
        if (figure.look === "arrow")
          this.centred(
            this.position("cells", figure.cells[figure.cells.length - 1]),
            this.headOf(figure.cells),
            "plain",
          );
        if (figure.look !== "plain")
          this.centred(this.position("cells", figure.cells[0]), figure.look === "arrow" ? "◎" : "◉", "plain");
        return;
      case "diagram":
      case "caption":
        return;
    }
  }

  /** A line that runs through a cage is dashed, or it would pass for the cage's outline. */
  private dashWithin(cells: readonly number[]): void {
    const { grid } = this;
    for (const from of cells) {
      for (const to of grid.neighbours(from).filter((next) => next > from && cells.includes(next))) {
        const [y, x] = this.middle({ on: "cells", from, to });
        if (!this.canvas.isBlank(y, x))
          this.centred([y, x], grid.row(from) === grid.row(to) ? "╏" : "╍".repeat(this.inner), "plain");
      }
    }
  }

  private drawSpan({ from, to, bridges, most }: Figure & { shape: "span" }): void {
    const [[top, left], [bottom, right]] = [from, to].map((cell) => this.position("cells", cell));
    const character = (top === bottom ? " ─═" : " │║")[bridges];
    for (let y = top; y <= bottom && bridges > 0; y++)
      this.canvas.write(y, left, character.repeat(right - left + 1), "answer");
    // Two spans may share a cell, but never the side of one.
    const next = top === bottom ? from + 1 : from + this.grid.width;
    if (this.partial && most === 0) this.markAbsent(this.middle({ on: "cells", from, to: next }), "×");
  }

  /** The arrow that points along the last step of a line. */
  private headOf(cells: readonly number[]): string {
    const [rows, columns] = [(cell: number) => this.grid.row(cell), (cell: number) => this.grid.column(cell)].map(
      (axis) => axis(cells[cells.length - 1]) - axis(cells.at(-2) ?? cells[0]),
    );
    return "↖↑↗←·→↙↓↘"[3 * rows + columns + 4];
  }

  private outsidePosition(side: string, index: number, depth = 0): [number, number] {
    const { grid, inner, top, left } = this;
    const [y, x] = this.position("cells", side === "top" || side === "bottom" ? index : index * grid.width);
    const away = (inner + 1) / 2 + inner * depth;
    if (side === "top" || side === "bottom")
      return [side === "top" ? top - 1 - depth : top + 2 * grid.height + 1 + depth, x];
    return [y, side === "left" ? left - away : left + (inner + 1) * grid.width + away];
  }

  private markAbsent([y, x]: readonly number[], sign: string): void {
    if (this.canvas.isBlank(y, x)) this.canvas.write(y, x, sign, "faint");
  }

  private line(segment: Segment, weight: number, ink: Ink): void {
    const [[y, x], [toY, toX]] = [this.position(segment.on, segment.from), this.position(segment.on, segment.to)];
    if (y === toY || x === toX) this.canvas.stroke(y, x, toY, toX, weight, ink);
    else if (segment.on === "dots") this.canvas.slant(y, x, toY, toX, ink);
    else this.centred(this.middle(segment), (toY - y) * (toX - x) > 0 ? "╲" : "╱", ink);
  }

  /** Brackets and diamonds show the place where there is no colour. */
  private highlight({ cells = [], dots = [], edges = [], clues = [] }: Place): void {
    const { canvas } = this;
    const reach = (this.inner + 1) / 2;
    const outside = clues.map((clue) => this.outsidePosition(clue.split(":")[0], Number(clue.split(":")[1]) - 1));
    for (const [y, x] of cells.map((cell) => this.position("cells", cell))) {
      for (let offset = 1 - reach; offset < reach; offset++) canvas.tint(y, x + offset, "highlight");
      canvas.bracket(y, x - reach + 1, x + reach - 1, "highlight");
    }
    for (const [y, x] of outside) if (y >= 0 && x >= 0 && !canvas.isBlank(y, x)) canvas.tint(y, x, "highlight");
    for (const dot of dots) this.centred(this.position("dots", dot), "◆", "highlight");
    for (const edge of edges) {
      const [y, x] = this.middle(edge);
      canvas.write(y, x, canvas.isBlank(y, x) ? "◇" : "◆", "highlight");
    }
  }
}
