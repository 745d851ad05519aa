import type { Grid, Side } from "../grid/grid.ts";
import type { Direction, PointKind } from "../grid/lattice.ts";
import type { Segment } from "../grid/place.ts";

/** White and black stay so on a dark page, where a plain circle is just its outline. */
export type CircleStyle = "plain" | "white" | "black" | "dashed";

/** How a clue stands in its cell. `split` and `pair` are for two numbers. */
export const LOOKS = [
  "plain",
  "circled",
  "grey",
  "black",
  "white circle",
  "black circle",
  "dashed circle",
  "split",
  "corner",
  "pair",
] as const;
export type Look = (typeof LOOKS)[number];

export const OBJECTS = ["star", "lamp", "mine", "tent", "dot"] as const;
/** Black halves of a cell, by the corner that each covers. */
export const HALVES = ["nw", "ne", "se", "sw"] as const;
export const ICONS = [...OBJECTS, "tree", ...HALVES] as const;
export type Icon = (typeof ICONS)[number];

export const PAIR_MARKS = ["white dot", "black dot", "cross", "bar"] as const;
export type PairMark = (typeof PAIR_MARKS)[number];

export const LINE_LOOKS = ["bulb", "plain", "arrow"] as const;
export type LineLook = (typeof LINE_LOOKS)[number];

/** One thing to draw, said by what it means. How it looks is up to the screen, the terminal or the paper. */
export type Figure =
  | { readonly shape: "fill"; readonly cell: number; readonly tone: "shaded" | "unshaded" | "blocked" | "grey" }
  | { readonly shape: "clue"; readonly cell: number; readonly text: string; readonly circled?: boolean }
  | { readonly shape: "clue-pair"; readonly cell: number; readonly circled: string; readonly plain: string }
  | { readonly shape: "arrow"; readonly cell: number; readonly text: string; readonly direction: Direction }
  /** Any other clue in a cell. */
  | {
      readonly shape: "token";
      readonly cell: number;
      readonly look: Look;
      readonly texts: readonly string[];
      readonly arrows: readonly Direction[];
    }
  /** Part of the answer, unless it is `given`. */
  | { readonly shape: "icon"; readonly cell: number; readonly icon: Icon; readonly given?: boolean }
  /** A `chosen` colour is the solver's. */
  | {
      readonly shape: "circle";
      readonly cell: number;
      readonly style: CircleStyle;
      readonly chosen?: boolean;
    }
  /** A draft's cell that is to get a clue. */
  | { readonly shape: "place"; readonly cell: number }
  /** The number of the step that settles a place, at a spot in half cells from the grid's corner. */
  | {
      readonly shape: "step";
      readonly spot: readonly [row: number, column: number];
      readonly step: number;
      readonly role?: "start" | "hardest";
    }
  | { readonly shape: "node"; readonly cell: number }
  /** Text that the solver wrote in a cell. */
  | { readonly shape: "entry"; readonly cell: number; readonly text: string }
  /** The numbers, of those from `least` (or 1) to `most`, that a cell might still take. They may stand for `names`. */
  | {
      readonly shape: "candidates";
      readonly cell: number;
      readonly values: readonly number[];
      readonly names?: readonly string[];
      readonly least?: number;
      readonly most: number;
    }
  /** A second kind of note, written in a row in the middle of a cell. */
  | { readonly shape: "centre-marks"; readonly cell: number; readonly texts: readonly string[] }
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
  /** The bridges from an island to the next, right or down, and the `most` that are not ruled out. */
  | {
      readonly shape: "span";
      readonly from: number;
      readonly to: number;
      readonly bridges: number;
      readonly most: number;
    }
  /** A lamp shines on the cell. */
  | { readonly shape: "light"; readonly cell: number }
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
  /** A mark or a text between two places, at a spot in half cells from the grid's corner. It may lie outside. */
  | {
      readonly shape: "pair";
      readonly spot: readonly [row: number, column: number];
      readonly mark?: PairMark;
      readonly text: string;
    }
  /** `depth` counts the items of its list that stand nearer to the grid. A `clue` is drawn in place of the text. */
  | {
      readonly shape: "outside";
      readonly side: Side;
      readonly index: number;
      readonly text: string;
      readonly depth?: number;
      readonly clue?: Figure;
    }
  /** Some cells that are marked as one. A `leftover` is a lone cell without a clue, which needs no outline. */
  | {
      readonly shape: "piece";
      readonly cells: readonly number[];
      readonly dashed?: boolean;
      readonly leftover?: boolean;
    }
  /** A line through the middles of cells, by default with a bulb on the first. */
  | { readonly shape: "bulb-line"; readonly cells: readonly number[]; readonly look?: LineLook }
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
  /** A `badge` says the same in a corner above the grid, where there is room for pictures. */
  | {
      readonly shape: "caption";
      readonly text: string;
      readonly badge?: { readonly amount: number; readonly icon: Icon };
    };
