import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Frame } from "../../draw/frames.ts";
import type { TechniqueId } from "../../explain/techniques.ts";
import { Button, type Mood, Notice } from "../controls.tsx";
import { TechniqueLink } from "../techniques/technique-link.tsx";

interface Walk {
  readonly frames: readonly Frame[];
  readonly shown: number;
  onShow(frame: number): void;
}

/** After the last link or way comes the step again, which says what follows. */
function Stepper({ frames, shown, onShow }: Walk): JSX.Element {
  const back = (): void => onShow(Math.max(0, shown - 1));
  const onward = (): void => onShow((shown + 1) % frames.length);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const move = event.key === "ArrowLeft" ? back : event.key === "ArrowRight" ? onward : undefined;
      // The grid's cursor and the replay's slider come first, and Alt and an arrow is the browser's.
      const isTaken = event.defaultPrevented || event.target instanceof HTMLInputElement;
      if (!move || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <div class="group stepper">
      <Button icon="previous" label="Back" onClick={back} disabled={shown === 0} />
      <Button onClick={onward}>{shown > 0 ? "Next" : frames[1].kind === "way" ? "See the ways" : "Follow it"}</Button>
    </div>
  );
}

interface StepCardProps {
  readonly mood: Mood;
  readonly title: string;
  readonly technique: TechniqueId;
  readonly hiddenRule?: string;
  /** Without it, the reason is kept back. */
  readonly walk?: Walk;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** One step of a hint or of the replay, with the way through its what-if or its ways. */
export function StepCard({ mood, title, technique, hiddenRule, walk, children }: StepCardProps): JSX.Element {
  const frame = walk?.frames[walk.shown];
  const trail = frame?.trail.map(([place, count]) => `${place} of ${count}`).join(" › ");
  return (
    <div class="step">
      <Notice
        mood={frame?.isOut || frame?.look.emphasis === "error" ? "bad" : mood}
        title={
          <span>
            {title}: <TechniqueLink technique={technique} />
          </span>
        }
      >
        <div class="words">
          {hiddenRule && <p class="quiet">The hidden rule: {hiddenRule}</p>}
          <p>
            {trail && <span class="quiet">{trail}: </span>}
            {frame?.text ?? "Look at the highlighted places."}
          </p>
        </div>
        <div class="toolbar start">
          {walk && walk.frames.length > 1 && <Stepper {...walk} />}
          {children}
        </div>
      </Notice>
    </div>
  );
}
