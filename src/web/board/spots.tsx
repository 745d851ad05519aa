import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pointsOf } from "../../draw/geometry.ts";
import type { Highlight, Picture } from "../../draw/picture.ts";
import { CELL, type Scene } from "../../draw/scene.ts";

const MARGIN = 0.6 * CELL;

interface SpotsProps {
  readonly spots: readonly Highlight[];
  readonly picture: Picture;
  readonly scene: Scene;
}

/** An unseen box round each place, which the browser scrolls to: in a zoomed frame, and clear of the card of advice. */
export function Spots({ spots, picture: { grid, panels }, scene }: SpotsProps): JSX.Element {
  const group = useRef<SVGGElement>(null);
  useEffect(() => {
    for (const box of group.current?.children ?? []) box.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [spots]);
  return (
    <g ref={group} fill="none">
      {spots.map(({ at, layer }, i) => {
        const origin =
          scene.groups[
            Math.max(
              0,
              panels.findIndex(({ title }) => title === layer),
            )
          ];
        const found = pointsOf(grid, at);
        const points = found.length > 0 ? found : pointsOf(grid, { cells: [0, grid.size - 1] });
        const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
          const values = points.map((point) => point[axis]).sort((a, b) => a - b);
          return [values[0] - MARGIN, values[values.length - 1] + MARGIN];
        });
        return <rect key={i} x={origin.x + left} y={origin.y + top} width={right - left} height={bottom - top} />;
      })}
    </g>
  );
}
