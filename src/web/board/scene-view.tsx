import type { JSX } from "preact";
import type { Scene, Tone } from "../../draw/scene.ts";
import { attributesOf } from "../../draw/svg.ts";

const colourOf = (tone: Tone): string => `var(--${tone})`;

export function Groups({ scene }: { scene: Scene }): JSX.Element {
  return (
    <>
      {scene.groups.map(({ x, y, scale, shapes }, i) => (
        <g key={i} transform={`translate(${x} ${y}) scale(${scale})`} data-group={i}>
          {shapes.map((shape, j) =>
            "text" in shape ? (
              <text key={j} {...attributesOf(shape, colourOf)}>
                {shape.text}
              </text>
            ) : (
              <path key={j} {...attributesOf(shape, colourOf)} />
            ),
          )}
        </g>
      ))}
    </>
  );
}

/** A picture to look at. Without a `label` it is only decoration. */
export function SceneView({ scene, label }: { scene: Scene; label?: string }): JSX.Element {
  return (
    <svg
      class="scene"
      viewBox={`0 0 ${scene.width} ${scene.height}`}
      width={scene.width}
      height={scene.height}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Groups scene={scene} />
    </svg>
  );
}
