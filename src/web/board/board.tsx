import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Highlight, Picture } from "../../draw/picture.ts";
import { extrasScene, pictureScene, type SceneOptions } from "../../draw/picture-scene.ts";
import { CELL } from "../../draw/scene.ts";
import { latticeOf } from "../../grid/place.ts";
import { Button } from "../controls.tsx";
import { BLACK, cellsOn, ERASE, firstResult, type Kit, NONE, nearest, type Position } from "../input/tool.ts";
import { CursorView } from "./cursor-view.tsx";
import { type GestureHandlers, Gestures, type Stroke } from "./gestures.ts";
import { afterKey, type Cursor, type Keystroke, snapped } from "./keyboard.ts";
import { Groups, SceneView } from "./scene-view.tsx";
import { Spots } from "./spots.tsx";
import { useZoom } from "./use-zoom.ts";

interface BoardProps<State> {
  readonly picture: Picture;
  readonly options: SceneOptions;
  /** One for each copy of the grid. None for a board that is only looked at. */
  readonly kits: readonly Kit<State>[];
  readonly history: { readonly now: State; show(state: State | undefined): void; commit(state: State): void };
  /** The switch that swaps the two buttons is on. */
  readonly second: boolean;
  /** The switch for centre marks is on. */
  readonly centre?: boolean;
  /** Places to bring into view, one after another, whenever they change. */
  readonly spots?: readonly Highlight[];
  /** Hears where the cursor has gone. */
  readonly onCursor?: (at: Position) => void;
  /** Buttons to stand below the grid. */
  readonly children?: ComponentChildren;
}

const NARROW = 640;
/** A tap this near the diagonal of a split cell is for its lower half, which comes first. */
const ON_DIAGONAL = 0.08;
const ZOOM_STEP = 1.4;

/** A grid that takes mouse, touch and keyboard, and can be zoomed. What they do is up to its kits. */
export function BoardView<State>({
  picture,
  options,
  kits,
  history,
  second,
  centre,
  spots,
  onCursor,
  children,
}: BoardProps<State>): JSX.Element {
  const { grid, panels } = picture;
  const frame = useRef<HTMLDivElement>(null);
  const stacked = panels.length > 1 && innerWidth < NARROW;
  const scene = useMemo(
    () => pictureScene(picture, { ...options, stacked, gridsOnly: true }),
    [picture, options, stacked],
  );
  const extras = useMemo(() => extrasScene(picture, 480), [picture]);
  const zoom = useZoom(frame, scene, stacked);
  const [moved, setCursor] = useState<Cursor & { visible?: boolean }>({ panel: 0, at: { row: 0, column: 0 } });
  const kit = kits.at(moved.panel);
  const cursor = kit ? { ...moved, at: snapped(grid, kit, moved.at) } : moved;
  // Keys can come faster than the page is drawn.
  const latest = useRef<Cursor>(cursor);
  latest.current = cursor;
  const moveCursor = (next: Cursor, visible: boolean): void => {
    latest.current = next;
    setCursor({ ...next, visible });
    onCursor?.(next.at);
  };

  const resultOf = ({ panel, path, isDrag, second: isSecond }: Stroke): State | undefined =>
    kits[panel] &&
    firstResult(kits[panel], (tool) =>
      isDrag
        ? tool.drag?.(history.now, path, isSecond !== second)
        : tool.tap?.(history.now, path[0], isSecond !== second),
    );
  /** Takes the cursor to the end of a stroke. One that has made no mark may select cells. */
  const follow = ({ panel, path, isDrag, adds }: Stroke, isIdle: boolean): void => {
    const [used, end, before] = [kits[panel], path[path.length - 1], latest.current];
    const selects = isIdle && used.alike !== undefined;
    const kept = adds ? [...(before.also ?? []), nearest(grid, before.at)] : [];
    const also = selects ? [...new Set([...kept, ...(isDrag ? cellsOn(grid, path) : [])])] : undefined;
    const isUpper = (end.column % 1) - (end.row % 1) > ON_DIAGONAL;
    moveCursor(
      { panel, at: snapped(grid, used, end), also, isUpper },
      selects || (used.keypad !== undefined && (!isDrag || used.typesAfterDrag === true)),
    );
  };
  const handlers = useRef<GestureHandlers | undefined>(undefined);
  handlers.current = {
    locate(event, wanted) {
      const { x, y, width } = frame.current?.firstElementChild?.getBoundingClientRect() ?? new DOMRect();
      const unit = scene.width / width;
      const places = panels.map((_, panel) => {
        const origin = scene.groups[panel];
        return {
          panel,
          at: {
            row: ((event.clientY - y) * unit - origin.y) / CELL,
            column: ((event.clientX - x) * unit - origin.x) / CELL,
          },
        };
      });
      const gap = ({ at }: { at: Position }): number =>
        Math.hypot(at.row - grid.height / 2, at.column - grid.width / 2);
      return wanted === undefined ? places.sort((a, b) => gap(a) - gap(b))[0] : places[wanted];
    },
    onDrag(stroke) {
      const result = resultOf(stroke);
      history.show(result);
      if (result === undefined && kits[stroke.panel]?.alike) follow(stroke, true);
    },
    onEnd(stroke) {
      const result = stroke && resultOf(stroke);
      history.commit(result ?? history.now);
      if (stroke && kits[stroke.panel]) follow(stroke, result === undefined);
    },
    onPan: (across, down) => (zoom.isZoomed ? frame.current : window)?.scrollBy(across, down),
    onPinch: zoom.by,
  };
  const [gestures] = useState(() => new Gestures(() => handlers.current as GestureHandlers));

  const press = (keystroke: Keystroke): boolean => {
    const result = kit && afterKey(grid, kits, history.now, latest.current, { ...keystroke, centre }, second);
    if (!result) return false;
    if (result.state !== undefined) history.commit(result.state);
    moveCursor(result.cursor, true);
    return true;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // Shift and a digit is a note, whatever sign the keyboard has there. An editor needs those signs, though.
    const isOfDigits = kit?.keypad?.every((key) => key === NONE || key === BLACK || /^\d+$/.test(key));
    const digit = isOfDigits && !kit?.signs?.includes(event.key) ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
    // Where Shift is needed for the key itself, it makes no note.
    const shift = event.shiftKey && !/^\d$/.test(event.key) && !kit?.keypad?.includes(event.key);
    // Many keyboards need AltGr for a backslash, and Windows reports that as Ctrl and Alt.
    const other = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (press({ key: digit ?? event.key, shift, other, time: event.timeStamp })) event.preventDefault();
  };
  useLayoutEffect(() => {
    if (zoom.isZoomed) frame.current?.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [moved]);

  const lattice = latticeOf(grid, kit?.cursor ?? "cells");
  const cursorName = nearest(lattice, cursor.at) < 0 ? "outside the grid" : lattice.name(nearest(lattice, cursor.at));
  return (
    <div class="board">
      {grid.size > 0 && (
        <div
          class={zoom.isZoomed ? "frame zoomed" : "frame"}
          style={{ height: `${zoom.height}px` }}
          ref={frame}
          role="application"
          aria-label={`Grid of ${grid.height} rows and ${grid.width} columns. Arrow keys move the cursor.`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          <svg
            viewBox={`0 0 ${scene.width} ${scene.height}`}
            width={zoom.scale * scene.width}
            height={zoom.scale * scene.height}
            aria-hidden="true"
            onPointerDown={gestures.down}
            onPointerMove={gestures.move}
            onPointerUp={gestures.up}
            onPointerCancel={gestures.up}
            // Otherwise Chrome takes a quick stroke for a fling, and swallows the next tap on a button.
            onTouchMove={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
          >
            <Groups scene={scene} />
            {spots && <Spots spots={spots} picture={picture} scene={scene} />}
            {kit && cursor.visible && (
              <CursorView
                grid={grid}
                origin={scene.groups[cursor.panel]}
                kit={kit}
                state={history.now}
                cursor={cursor}
              />
            )}
          </svg>
        </div>
      )}
      <p class="unseen" aria-live="polite">
        {cursor.visible && `Cursor at ${cursorName}`}
      </p>
      {panels[0].figures.map(
        (figure) =>
          figure.shape === "caption" &&
          figure.badge && (
            <p key={figure.text} class="unseen">
              {figure.text}
            </p>
          ),
      )}
      {kit?.keypad && (
        <fieldset class="keypad" aria-label="Keypad">
          {[...kit.keypad, ERASE].map((key) => (
            <Button
              key={key}
              label={key === ERASE ? "Erase" : undefined}
              icon={key === ERASE ? "close" : undefined}
              onClick={() => press({ key, shift: false, other: false, time: performance.now() })}
            >
              {key === ERASE ? undefined : key}
            </Button>
          ))}
        </fieldset>
      )}
      {grid.size === 0
        ? panels[0].figures.map(
            (figure) =>
              figure.shape === "caption" && (
                <p key={figure.text} class="question">
                  {figure.text}
                </p>
              ),
          )
        : extras && (
            <SceneView
              scene={extras}
              label={extras.groups
                .flatMap(({ shapes }) => shapes.flatMap((shape) => ("text" in shape ? shape.text : [])))
                .join(" ")}
            />
          )}
      <div class="toolbar">
        {children}
        {grid.size > 0 && (
          <div class="group">
            <Button icon="minus" label="Zoom out" onClick={() => zoom.by(1 / ZOOM_STEP)} disabled={!zoom.isZoomed} />
            <Button icon="plus" label="Zoom in" onClick={() => zoom.by(ZOOM_STEP)} />
          </div>
        )}
      </div>
    </div>
  );
}

export function Help<State>({ kit }: { kit: Kit<State> }): JSX.Element {
  return (
    <ul class="rules">
      {kit.help.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
