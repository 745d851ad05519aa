import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { capitalised } from "../../base/words.ts";
import { pictureOf } from "../../draw/picture.ts";
import type { ExplainReport } from "../../explain/reports.ts";
import { Board } from "../../puzzle/board.ts";
import { readPlace } from "../../puzzle/places.ts";
import type { Progress } from "../../puzzle/progress.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { BoardView } from "../board/board.tsx";
import { Button, Notice } from "../controls.tsx";
import { marksFrom } from "./saved-sheet.ts";

const MILLISECONDS_A_STEP = 1100;
const NO_HISTORY = { now: undefined, show: (): void => undefined, commit: (): void => undefined };

const ENDINGS = {
  unique: "That is the solution.",
  multiple: "Nothing more is forced: the puzzle has several solutions.",
  none: "The puzzle has no solution.",
  timeout: "Time ran out before the next step was found.",
};

/** The one answer layer that some marks lie in, if it is one. */
function layerOf(...parts: Progress[]): string | undefined {
  const used = parts.flatMap((part) =>
    Object.entries(part).flatMap(([name, { yes, no }]) => (yes.length + no.length > 0 ? name : [])),
  );
  return new Set(used).size === 1 ? used[0] : undefined;
}

/** The whole solution, step by step. It leaves the player's own marks alone. */
export function Replay({
  puzzle,
  path,
  onClose,
}: {
  puzzle: Puzzle;
  path: ExplainReport;
  onClose: () => void;
}): JSX.Element {
  const { steps } = path;
  const [done, setDone] = useState(Math.min(1, steps.length));
  const [running, setRunning] = useState(false);
  useEffect(() => {
    if (done === steps.length) setRunning(false);
    const timer = running ? setTimeout(() => setDone(done + 1), MILLISECONDS_A_STEP) : undefined;
    return () => clearTimeout(timer);
  }, [running, done, steps]);
  // A path rules out every long slant, which would bury the grid.
  const options = useMemo(
    () => ({ partial: true, coordinates: true, everyNote: puzzle.genre.answer[0].kind !== "polygons" }),
    [puzzle],
  );
  const step = steps[done - 1];
  const picture = useMemo(() => {
    const made = puzzle.genre.answer.map(({ name }) => {
      const marks = steps.slice(0, done).map((each) => each.marks[name]);
      return [name, { yes: marks.flatMap(({ yes }) => yes), no: marks.flatMap(({ no }) => no) }];
    });
    return pictureOf(
      puzzle,
      Board.of(puzzle, marksFrom(puzzle, Object.fromEntries(made))),
      step ? [{ at: readPlace(puzzle.grid, step.at), layer: layerOf(step.marks, step.earlier) }] : [],
    );
  }, [puzzle, steps, done, step]);
  return (
    <div class="workspace">
      <BoardView picture={picture} options={options} kits={[]} history={NO_HISTORY} second={false}>
        <div class="group">
          <Button icon="previous" label="Previous step" onClick={() => setDone(done - 1)} disabled={done === 0} />
          <Button onClick={() => setRunning(!running)} disabled={done === steps.length}>
            {running ? "Pause" : "Run"}
          </Button>
          <Button icon="next" label="Next step" onClick={() => setDone(done + 1)} disabled={done === steps.length} />
        </div>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={steps.length}
          value={done}
          onInput={(event) => setDone(event.currentTarget.valueAsNumber)}
        />
      </BoardView>
      <div class="side">
        <div role="status">
          <Notice
            mood="plain"
            title={step ? `Step ${done} of ${steps.length}: ${capitalised(step.difficulty)}` : `${steps.length} steps`}
          >
            {path.restriction && <p class="quiet">The hidden rule: {path.restriction}</p>}
            {step && <p>{step.text}</p>}
            {done === steps.length && <p>{ENDINGS[path.verdict]}</p>}
          </Notice>
        </div>
        <div class="toolbar start">
          <Button onClick={onClose}>Back to my own marks</Button>
        </div>
      </div>
    </div>
  );
}
