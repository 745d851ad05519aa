import type { Side } from "../grid/grid.ts";
import type { Direction } from "../grid/lattice.ts";
import type { Segment } from "../grid/place.ts";

/** One thing to draw, said by what it means. How it looks is up to the screen, the terminal or the paper. */
export type Figure =
  | { readonly shape: "fill"; readonly cell: number; readonly tone: "shaded" | "unshaded" | "blocked" }
  | { readonly shape: "clue"; readonly cell: number; readonly text: string; readonly circled?: boolean }
  | { readonly shape: "arrow"; readonly cell: number; readonly text: string; readonly direction: Direction }
  | { readonly shape: "circle"; readonly cell: number; readonly style: "white" | "black" | "dashed" }
  /** Text that the solver wrote in a cell. */
  | { readonly shape: "entry"; readonly cell: number; readonly text: string }
  /** `given` lines come with the puzzle; `drawn` and `absent` ones belong to the answer. Lines with one `label` belong together. */
  | {
      readonly shape: "line";
      readonly segment: Segment;
      readonly role: "given" | "drawn" | "absent";
      readonly label?: string;
    }
  | { readonly shape: "less"; readonly smaller: number; readonly larger: number }
  | { readonly shape: "outside"; readonly side: Side; readonly index: number; readonly text: string }
  /** A line through the middles of cells, with a bulb on the first. */
  | { readonly shape: "bulb-line"; readonly cells: readonly number[] }
  /** A diagram of numbers in which each edge leads from left to right. */
  | { readonly shape: "diagram"; readonly edges: readonly (readonly [number, number])[] }
  | { readonly shape: "caption"; readonly text: string };
