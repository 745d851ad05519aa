import type { Picture } from "../draw/picture.ts";
import { extrasScene, gridsScene } from "../draw/picture-scene.ts";
import { arranged, CELL, type Scene, scaled } from "../draw/scene.ts";
import { gap } from "./prose.ts";
import type { Size, Typesetter } from "./typesetter.ts";

/** A picture at its size on paper. */
export interface Fitted {
  readonly scene: Scene;
  /** The side of its cells, if it has any. */
  readonly cell?: number;
}

const GAP = 6;
/** Captions, diagrams and examples keep this scale while the grid shrinks, so that they can still be read. */
const EXTRAS_SCALE = { least: 0.55, most: 0.7 };
const CAPTION_ROOM = 200;

const scaleToFit = (scene: Size, room: Size): number => Math.min(room.width / scene.width, room.height / scene.height);
const shrunk = (scene: Scene, room: Size): Scene => scaled(scene, Math.min(1, scaleToFit(scene, room)));

/** How a picture is wanted. */
export interface Wish {
  /** The side of a cell. */
  readonly cell: number;
  /** Diagrams and examples stand beside the grid, and not below it. */
  readonly beside?: boolean;
}

export type Fit = (wish: Wish, room: Size) => Fitted;

/** Gives the picture as wished, or else in the arrangement that has the largest cells in `room`. */
export function fitter(setter: Typesetter, picture: Picture, partial = false): Fit {
  const ways = picture.panels.length > 1 ? [false, true] : [false];
  const arrangements = ways.flatMap((stacked) => gridsScene(picture, { stacked, partial, everyNote: partial }) ?? []);
  const extrasIn = (width: number, scale: number): Scene | undefined => {
    const extras = extrasScene(picture, width / scale, (text, size, room, bold) =>
      setter.caption(text, { size, bold }, room),
    );
    return extras && scaled(extras, scale);
  };
  if (arrangements.length === 0)
    return (_, room) => {
      const textAt = (scale: number): Scene => extrasIn(room.width - 2 * GAP, scale) ?? gap(0);
      const usual = textAt(EXTRAS_SCALE.most);
      // Smaller letters make both fewer lines and lower ones.
      const share = Math.sqrt(room.height / usual.height);
      const text = shrunk(share < 1 ? textAt(share * EXTRAS_SCALE.most) : usual, {
        ...room,
        height: room.height - GAP,
      });
      return { scene: arranged([gap(room.width), text], "column", GAP) };
    };
  return (wish, room) => {
    const scale = Math.max(EXTRAS_SCALE.least, Math.min(EXTRAS_SCALE.most, wish.cell / CELL));
    const fits = arrangements.flatMap((grids) => {
      const within = (left: Size): number => Math.min(wish.cell / CELL, scaleToFit(grids, left));
      const extras = extrasIn(Math.max(CAPTION_ROOM, within(room) * grids.width), scale);
      if (!extras) return { scene: scaled(grids, within(room)), cell: CELL * within(room) };
      const below = shrunk(extras, { ...room, height: 0.5 * room.height });
      const beside = shrunk(extras, { ...room, width: 0.5 * room.width });
      const above = within({ ...room, height: room.height - below.height - GAP });
      const left = within({ ...room, width: room.width - beside.width - GAP });
      const both = [
        { scene: arranged([scaled(grids, above), below], "column", GAP), cell: CELL * above },
        { scene: arranged([scaled(grids, left), beside], "row", GAP), cell: CELL * left },
      ];
      return wish.beside ? both.reverse() : both;
    });
    return fits.reduce((best, fit) => (fit.cell > 1.1 * best.cell ? fit : best));
  };
}
