import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../../draw/scene.ts";

const LARGEST_FIT = 1.7;
const LARGEST_SCALE = 3;
/** The share of the window's height that a board may take, so that its buttons stay in view. */
const TALLEST = 0.64;
/** Grids one below the other take more, but never the whole window: a finger on them draws, and cannot scroll. */
const TALLEST_STACK = 0.8;

export interface Zoom {
  /** Pixels for each unit of the scene. */
  readonly scale: number;
  readonly isZoomed: boolean;
  readonly height: number;
  /** Zooms, keeping a point of the window (by default the frame's middle) over the same place. */
  by(factor: number, around?: { x: number; y: number }): void;
}

/** Fits a scene into a scrolling frame, and zooms in from there. */
export function useZoom(frame: RefObject<HTMLElement | null>, scene: Scene, stacked: boolean): Zoom {
  const [room, setRoom] = useState({ width: 320, height: 480 });
  const [factor, setFactor] = useState(1);
  const pinned = useRef<{ x: number; y: number; across: number; down: number } | undefined>(undefined);
  useLayoutEffect(() => {
    const measure = (): void =>
      setRoom({ width: frame.current?.offsetWidth ?? 320, height: Math.max(300, TALLEST * innerHeight) });
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    measure();
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, [frame]);
  const tallest = stacked ? (room.height * TALLEST_STACK) / TALLEST : room.height;
  const fit = Math.min(LARGEST_FIT, room.width / scene.width, tallest / scene.height);
  const by: Zoom["by"] = (change, around) => {
    const [outer, inner] = [frame.current, frame.current?.firstElementChild].map((element) =>
      element?.getBoundingClientRect(),
    );
    if (!outer || !inner) return;
    const { x, y } = around ?? { x: outer.x + outer.width / 2, y: outer.y + outer.height / 2 };
    pinned.current = { x, y, across: (x - inner.x) / inner.width, down: (y - inner.y) / inner.height };
    setFactor((old) => Math.max(1, Math.min(LARGEST_SCALE / fit, old * change)));
  };
  useLayoutEffect(() => {
    const inner = frame.current?.firstElementChild?.getBoundingClientRect();
    const pin = pinned.current;
    if (inner && pin)
      frame.current?.scrollBy(inner.x + pin.across * inner.width - pin.x, inner.y + pin.down * inner.height - pin.y);
    pinned.current = undefined;
  }, [factor, frame]);
  useEffect(() => {
    const element = frame.current;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      by(2 ** (-Math.max(-50, Math.min(50, event.deltaY)) / 150), { x: event.clientX, y: event.clientY });
    };
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  });
  return {
    scale: fit * factor,
    isZoomed: factor > 1,
    height: Math.max(fit * scene.height, factor > 1 ? room.height : 0),
    by,
  };
}
