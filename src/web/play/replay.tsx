import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { pictureOf } from "../../draw/picture.ts";
import { Board } from "../../puzzle/board.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { BoardView } from "../board/board.tsx";
import { Button, Notice } from "../controls.tsx";
import { openTechnique } from "../techniques/technique-link.tsx";
import { spotsIn } from "./advice.tsx";
import { withFacts } from "./moves.ts";
import type { ReplayPath } from "./replay-path.ts";
import { blankSheet } from "./sheet.ts";
import { framePicture, SHEET_OPTIONS, sheetPicture } from "./sheet-picture.ts";
import { StepCard } from "./step-card.tsx";

const MILLISECONDS_A_STEP = 1100;
const NO_HISTORY = { now: undefined, show: (): void => undefined, commit: (): void => undefined };
const OPTIONS = { ...SHEET_OPTIONS, coordinates: true };
const SOLVED_OPTIONS = { coordinates: true };

export const ENDINGS = {
  unique: "That is the solution.",
  multiple: "Nothing more is forced: the puzzle has several solutions.",
  open: "Nothing more follows until there are more clues.",
  none: "The puzzle has no solution.",
  timeout: "Time ran out before the next step was found.",
};

/** The whole solution, step by step. It leaves the player's own marks alone. */
export function Replay({
  puzzle,
  path: { steps, verdict, hiddenRule, solution },
  start = 0,
  closing = "Back to my own marks",
  onClose,
}: {
  puzzle: Puzzle;
  path: ReplayPath;
  /** The step to begin at, from 0. */
  start?: number;
  /** The text of the button that closes it. */
  closing?: string;
  onClose: () => void;
}): JSX.Element {
  // After the last step comes the board that it leaves.
  const [{ at, shown }, setPlace] = useState({ at: start, shown: 0 });
  const [running, setRunning] = useState(false);
  const goTo = (next: number): void => setPlace({ at: next, shown: 0 });
  const step = steps.at(at);
  const isHeld = !step || shown > 0 || openTechnique.value !== undefined;
  useEffect(() => {
    if (isHeld) setRunning(false);
    const timer = running && !isHeld ? setTimeout(() => goTo(at + 1), MILLISECONDS_A_STEP) : undefined;
    return () => clearTimeout(timer);
  }, [running, at, isHeld]);
  // On a phone, the button that opens it lies far below the grid.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const frame = step?.frames[shown];
  const picture = useMemo(() => {
    if (!frame && solution) return pictureOf(puzzle, Board.of(puzzle, solution));
    const made = steps.slice(0, at).flatMap(({ move }) => move);
    const sheet = withFacts(blankSheet(puzzle), made);
    return frame ? framePicture(puzzle, sheet, frame) : sheetPicture(puzzle, sheet);
  }, [puzzle, steps, solution, at, frame]);
  const spots = useMemo(() => frame && spotsIn(frame), [frame]);
  const options = !frame && solution ? SOLVED_OPTIONS : OPTIONS;
  const run = (): void => {
    goTo(at);
    setRunning(!running);
  };
  return (
    <div class="workspace">
      <BoardView picture={picture} options={options} spots={spots} kits={[]} history={NO_HISTORY} second={false} />
      <div class="side">
        <div class="advice replay">
          <div class="toolbar">
            <div class="group">
              <Button icon="previous" label="Previous step" onClick={() => goTo(at - 1)} disabled={at === 0} />
              <Button onClick={run} disabled={!step}>
                {running ? "Pause" : "Run"}
              </Button>
              <Button icon="next" label="Next step" onClick={() => goTo(at + 1)} disabled={!step} />
            </div>
            <input
              type="range"
              aria-label="Step"
              min={1}
              max={steps.length + 1}
              value={at + 1}
              onInput={(event) => goTo(event.currentTarget.valueAsNumber - 1)}
            />
          </div>
          <div role="status">
            {step ? (
              <StepCard
                mood="plain"
                title={`Step ${at + 1} of ${steps.length}, ${step.difficulty}`}
                technique={step.technique}
                hiddenRule={hiddenRule}
                walk={{ frames: step.frames, shown, onShow: (next) => setPlace({ at, shown: next }) }}
              />
            ) : (
              <Notice mood={solution ? "good" : "plain"} title={ENDINGS[verdict]} />
            )}
          </div>
        </div>
        <div class="toolbar start">
          <Button onClick={onClose}>{closing}</Button>
        </div>
      </div>
    </div>
  );
}
