import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Highlight } from "../../draw/picture.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { BoardView, Help } from "../board/board.tsx";
import { Button, Switch, UndoRedo } from "../controls.tsx";
import type { History } from "../history.ts";
import { answerKits, loopNames } from "../input/answer-kits.ts";
import type { Sheet } from "./sheet.ts";
import { sheetPicture } from "./sheet-picture.ts";

const OPTIONS = { partial: true, coordinates: true };
const SOLVED_OPTIONS = { coordinates: true };

function TrialButtons({ history }: { history: History<Sheet> }): JSX.Element {
  const sheet = history.now;
  const { beforeTrial } = sheet;
  return (
    <div class="group">
      <Button onClick={() => history.commit({ ...sheet, beforeTrial: sheet })}>
        {beforeTrial ? "Deeper trial" : "Trial"}
      </Button>
      {beforeTrial && (
        <Button onClick={() => history.commit({ ...sheet, beforeTrial: beforeTrial.beforeTrial })}>Keep</Button>
      )}
      {beforeTrial && <Button onClick={() => history.commit(beforeTrial)}>Discard</Button>}
    </div>
  );
}

interface SheetBoardProps {
  readonly puzzle: Puzzle;
  readonly history: History<Sheet>;
  readonly highlights?: readonly Highlight[];
  readonly solved?: boolean;
  /** In place of the buttons, for a puzzle without a grid. */
  readonly children?: ComponentChildren;
}

/** A grid to mark, with its buttons. It judges nothing. */
export function SheetBoard({ puzzle, history, highlights, solved, children }: SheetBoardProps): JSX.Element {
  const loops = useMemo(() => loopNames(puzzle), [puzzle]);
  const [loop, setLoop] = useState(loops[0] ?? "");
  const [notes, setNotes] = useState(false);
  const kits = useMemo(() => answerKits(puzzle, loop), [puzzle, loop]);
  const { shown } = history;
  const picture = useMemo(() => sheetPicture(puzzle, shown, highlights ?? []), [puzzle, shown, highlights]);
  return (
    <BoardView
      picture={picture}
      options={solved ? SOLVED_OPTIONS : OPTIONS}
      kits={kits}
      history={history}
      second={notes}
    >
      {puzzle.genre.gridless ? (
        children
      ) : (
        <>
          {loops.length > 1 && (
            <Switch label="Loop" options={loops.map((name) => [name, name])} value={loop} onChange={setLoop} />
          )}
          <Switch
            label="What a tap makes"
            options={[
              [false, "Draw"],
              [true, "Note"],
            ]}
            value={notes}
            onChange={setNotes}
          />
          <UndoRedo history={history} />
          <TrialButtons history={history} />
        </>
      )}
    </BoardView>
  );
}

export function Controls({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const [kit] = useMemo(() => answerKits(puzzle, ""), [puzzle]);
  return (
    <details>
      <summary>Controls</summary>
      <Help kit={kit} />
      <p>The right button, or Shift, makes notes. Two fingers, or Ctrl and the wheel, zoom. Ctrl+Z undoes.</p>
    </details>
  );
}
