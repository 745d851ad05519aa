import { range } from "../base/lists.ts";
import type { Figure } from "../puzzle/figure.ts";
import { diagramScene } from "./diagram.ts";
import { type PanelOptions, panelScene } from "./panel-scene.ts";
import type { Picture } from "./picture.ts";
import { arranged, paragraph, type Scene, scaled } from "./scene.ts";

export interface SceneOptions extends PanelOptions {
  /** Several copies of the grid stand one below the other. */
  readonly stacked?: boolean;
  /** Leave out what stands below the grid: captions, a diagram, an example. */
  readonly gridsOnly?: boolean;
}

const GAP = 14;
const CAPTION_SIZE = 17;
const LEAST_ROOM = 340;
const INSET_SCALE = 0.62;

/** A whole picture. Its first groups are the panels, in order, each with its origin at its grid's corner. */
export function pictureScene(picture: Picture, options: SceneOptions = {}): Scene {
  const grids = gridsScene(picture, options);
  const extras = options.gridsOnly ? undefined : extrasScene(picture, Math.max(LEAST_ROOM, grids?.width ?? 0));
  return arranged([grids ?? [], extras ?? []].flat(), "column", GAP / 2);
}

/** The copies of the grid, if there is a grid. */
export function gridsScene({ grid, style, panels }: Picture, options: SceneOptions): Scene | undefined {
  if (grid.size === 0) return undefined;
  // Copies stay in line only if all leave room for the arrows that some have.
  const hasArrows = panels.some(({ figures }) => figures.some(({ shape }) => shape === "key-arrow"));
  const roomForKeys = options.roomForKeys || (panels.length > 1 && hasArrows);
  const copies = panels.map((panel) => panelScene(grid, style, panel, { ...options, roomForKeys }));
  return arranged(copies, options.stacked ? "column" : "row", GAP);
}

/** What stands below the grid, if anything does. Whoever can measure text brings a `setText` that does. */
export function extrasScene({ panels: [{ figures }] }: Picture, room: number, setText = paragraph): Scene | undefined {
  const parts = figures.flatMap((figure): Scene | [] => {
    if (figure.shape === "caption") return figure.badge ? [] : setText(figure.text, CAPTION_SIZE, room);
    return figure.shape === "diagram" ? diagramScene(figure.size, figure.edges) : [];
  });
  const insets = figures.flatMap((figure) => (figure.shape === "inset" ? insetScene(figure, setText) : []));
  const mostAbreast = Math.max(3, Math.floor(room / ((insets[0]?.width ?? room) + GAP / 2)));
  const shelfCount = Math.ceil(insets.length / mostAbreast);
  const abreast = Math.ceil(insets.length / shelfCount);
  const shelves = range(shelfCount).map((i) => arranged(insets.slice(i * abreast, (i + 1) * abreast), "row", GAP / 2));
  if (parts.length + shelves.length === 0) return undefined;
  const whole = arranged([...parts, ...shelves], "column", GAP / 2);
  return { ...whole, height: whole.height + GAP / 2 };
}

function insetScene(
  { grid, title, note, figures, marks }: Figure & { shape: "inset" },
  setText: typeof paragraph,
): Scene {
  const highlights = [{ at: { cells: marks }, emphasis: "error" } as const];
  const board = scaled(panelScene(grid, "dashed", { figures, highlights }, {}), INSET_SCALE);
  return arranged(
    [setText(title, 14, board.width, true), board, ...(note ? [setText(note, 11, board.width)] : [])],
    "column",
    0,
  );
}
