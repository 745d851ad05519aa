import { isEcho } from "../double-click.ts";
import type { Position } from "../input/tool.ts";

export interface Stroke {
  readonly panel: number;
  readonly second: boolean;
  /** Ctrl or Cmd is held, to add to the cells that are selected. */
  readonly adds: boolean;
  readonly path: Position[];
  isDrag: boolean;
}

export interface GestureHandlers {
  /** The nearest copy of the grid, or the given one, and where on it an event is. */
  locate(event: PointerEvent, panel?: number): { panel: number; at: Position };
  onDrag(stroke: Stroke): void;
  /** Undefined if the stroke was cancelled. */
  onEnd(stroke: Stroke | undefined): void;
  onPan(across: number, down: number): void;
  onPinch(factor: number, around: { x: number; y: number }): void;
}

/** In cells. A pointer that stays within this of where it went down makes a tap. */
const SLACK = 0.35;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** Turns pointer events into strokes, pans and pinches. A second finger cancels the stroke. */
export class Gestures {
  private readonly pointers = new Map<number, { x: number; y: number }>();
  private stroke: Stroke | undefined;

  constructor(private readonly handlers: () => GestureHandlers) {}

  readonly down = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (this.pointers.size > 1 || event.button === MIDDLE_BUTTON) this.finish(undefined);
    else {
      const { panel, at } = this.handlers().locate(event);
      const second = event.button === RIGHT_BUTTON || event.shiftKey;
      this.stroke = { panel, path: [at], isDrag: false, second, adds: event.ctrlKey || event.metaKey };
    }
  };

  readonly move = (event: PointerEvent): void => {
    const before = this.pointers.get(event.pointerId);
    if (!before) return;
    const [now, handlers, { stroke }] = [{ x: event.clientX, y: event.clientY }, this.handlers(), this];
    this.pointers.set(event.pointerId, now);
    if (stroke) {
      const [start, { at }] = [stroke.path[0], handlers.locate(event, stroke.panel)];
      stroke.path.push(at);
      stroke.isDrag ||= Math.hypot(at.row - start.row, at.column - start.column) > SLACK;
      if (stroke.isDrag) handlers.onDrag(stroke);
      return;
    }
    handlers.onPan((before.x - now.x) / this.pointers.size, (before.y - now.y) / this.pointers.size);
    const other = [...this.pointers.values()].find((pointer) => pointer !== now);
    if (!other) return;
    const [was, is] = [before, now].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
    handlers.onPinch(is / was, { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  };

  readonly up = (event: PointerEvent): void => {
    this.pointers.delete(event.pointerId);
    this.finish(event.type === "pointerup" && !isEcho() ? this.stroke : undefined);
  };

  private finish(stroke: Stroke | undefined): void {
    this.stroke = undefined;
    this.handlers().onEnd(stroke);
  }
}
