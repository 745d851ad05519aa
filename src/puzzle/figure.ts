import type { Grid, Side } from "../grid/grid.ts";
import type { Direction, PointKind } from "../grid/lattice.ts";
import type { Segment } from "../grid/place.ts";

/** White and black stay so on a dark page, where a plain circle is just its outline. */
export type CircleStyle = "plain" | "white" | "black" | "dashed";

/** One thing to draw, said by what it means. How it looks is up to the screen, the terminal or the paper. */
export type Figure =
  | { readonly shape: "fill"; readonly cell: number; readonly tone: "shaded" | "unshaded" | "blocked" | "grey" }
  | { readonly shape: "clue"; readonly cell: number; readonly text: string; readonly circled?: boolean }
  | { readonly shape: "clue-pair"; readonly cell: number; readonly circled: string; readonly plain: string }
  | { readonly shape: "arrow"; readonly cell: number; readonly text: string; readonly direction: Direction }
  /** A `chosen` colour is the solver's. */
  | {
      readonly shape: "circle";
      readonly cell: number;
      readonly style: CircleStyle;
      readonly chosen?: boolean;
    }
  | { readonly shape: "node"; readonly cell: number }
  /** Text that the solver wrote in a cell. */
  | { readonly shape: "entry"; readonly cell: number; readonly text: string }
  /** The numbers, of those from 1 to `most`, that a cell might still take. */
  | { readonly shape: "candidates"; readonly cell: number; readonly values: readonly number[]; readonly most: number }
  /**
   * `given` lines come with the puzzle, and the others belong to the answer. `joined` is a border that is absent.
   * Lines with one `label` belong together, and an absent line with a label is absent from those alone.
   */
  | {
      readonly shape: "line";
      readonly segment: Segment;
      readonly role: "given" | "drawn" | "absent" | "joined";
      readonly label?: string;
    }
  /** The side of a cell, bent into it. */
  | { readonly shape: "hop"; readonly cell: number; readonly direction: Direction; readonly absent?: boolean }
  /** Which of two crossing lines is on top. */
  | { readonly shape: "bridge"; readonly cell: number; readonly upright: boolean }
  | { readonly shape: "less"; readonly smaller: number; readonly larger: number }
  /** Text between two adjacent cells. It stands `aside` where a sign has the middle. */
  | {
      readonly shape: "between";
      readonly cells: readonly [number, number];
      readonly text: string;
      readonly aside: boolean;
    }
  | { readonly shape: "outside"; readonly side: Side; readonly index: number; readonly text: string }
  /** Some cells that are marked as one. */
  | { readonly shape: "piece"; readonly cells: readonly number[] }
  /** A line through the middles of cells, with a bulb on the first. */
  | { readonly shape: "bulb-line"; readonly cells: readonly number[] }
  /** Marks a line of cells or of dots, counted from 0, for the answer key. */
  | { readonly shape: "key-arrow"; readonly side: "top" | "left"; readonly index: number; readonly on: PointKind }
  | { readonly shape: "column-numbers" }
  /** A diagram of the numbers from 1 to `size`, in which each edge leads from left to right. */
  | { readonly shape: "diagram"; readonly size: number; readonly edges: readonly (readonly [number, number])[] }
  /** A small grid of its own, with `marks` on the cells that are at fault. */
  | {
      readonly shape: "inset";
      readonly grid: Grid;
      readonly title: string;
      readonly figures: readonly Figure[];
      readonly marks: readonly number[];
      readonly note?: string;
    }
  | { readonly shape: "caption"; readonly text: string };
