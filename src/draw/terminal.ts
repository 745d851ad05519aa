import { groupBy } from "../base/lists.ts";
import { printable } from "../base/words.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { Paint } from "./canvas.ts";
import type { Picture } from "./picture.ts";
import { TerminalPanel } from "./terminal-panel.ts";

export interface TerminalOptions {
  readonly paint: Paint;
  /** Grids stand side by side as far as they fit in this many columns. */
  readonly columns: number;
  /** Also show the marks that are ruled out. */
  readonly partial?: boolean;
}

const GAP = "    ";

/** Pictures of one puzzle as text, each under its title. */
export function drawInTerminal(pictures: readonly (Picture & { title?: string })[], options: TerminalOptions): string {
  const captions = pictures[0].panels[0].figures.flatMap(captionOf);
  if (pictures[0].grid.size === 0) return (pictures.at(-1)?.panels[0].figures ?? []).flatMap(captionOf).join("\n");
  const blocks = pictures.flatMap(({ grid, style, panels, title }) =>
    panels.map((panel) => {
      const { canvas } = new TerminalPanel(grid, style, panel, options.partial ?? false);
      const heading = [title, panel.title].filter(Boolean).join(": ");
      const width = Math.max(canvas.width, heading.length);
      const rows = canvas.rows(options.paint).map((row) => row + " ".repeat(width - canvas.width));
      return { width, rows: heading ? [heading.padEnd(width), ...rows] : rows };
    }),
  );
  const widest = Math.max(...blocks.map(({ width }) => width));
  const fitting = Math.max(1, Math.floor((options.columns + GAP.length) / (widest + GAP.length)));
  const abreast = fitting >= blocks.length ? fitting : Math.min(fitting, pictures[0].panels.length);
  const shelves = [...groupBy(blocks, (block) => Math.floor(blocks.indexOf(block) / abreast)).values()].map((shelf) =>
    shelf[0].rows
      .map((_, y) =>
        shelf
          .map(({ rows }) => rows[y])
          .join(GAP)
          .trimEnd(),
      )
      .join("\n"),
  );
  return [shelves.join("\n\n"), ...captions].join("\n");
}

function captionOf(figure: Figure): string[] {
  if (figure.shape === "caption") return figure.text.split("\n").map(printable);
  if (figure.shape !== "diagram") return [];
  return [
    `Diagram, left to right: ${figure.edges.map(([left, right]) => `${left}─${right}`).join("  ") || "no edges"}`,
  ];
}
