import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Frame } from "../../draw/frames.ts";
import type { Highlight } from "../../draw/picture.ts";
import type { Board } from "../../puzzle/board.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { BoardView, Help } from "../board/board.tsx";
import { Button, Switch, UndoRedo } from "../controls.tsx";
import type { History } from "../history.ts";
import { answerKits, loopNames, rivalLayers } from "../input/answer-kits.ts";
import type { Sheet } from "./sheet.ts";
import { framePicture, SHEET_OPTIONS, sheetPicture, solvedPicture, withSpent } from "./sheet-picture.ts";

const OPTIONS = { ...SHEET_OPTIONS, coordinates: true };
const SOLVED_OPTIONS = { coordinates: true };

function TrialButtons({ history }: { history: History<Sheet> }): JSX.Element {
  const sheet = history.now;
  const { beforeTrial } = sheet;
  return (
    <div class="group">
      <Button once onClick={() => history.commit({ ...sheet, beforeTrial: sheet })}>
        {beforeTrial ? "Deeper trial" : "Trial"}
      </Button>
      {beforeTrial && (
        <Button once onClick={() => history.commit({ ...sheet, beforeTrial: beforeTrial.beforeTrial })}>
          Keep
        </Button>
      )}
      {beforeTrial && (
        <Button once onClick={() => history.commit(beforeTrial)}>
          Discard
        </Button>
      )}
    </div>
  );
}

interface SheetBoardProps {
  readonly puzzle: Puzzle;
  readonly history: History<Sheet>;
  readonly highlights?: readonly Highlight[];
  /** Part of a hint to show, in place of `highlights`. */
  readonly frame?: Frame;
  readonly spots?: readonly Highlight[];
  /** Shown in place of the marks, which may be mere links or dots. */
  readonly solution?: Board;
  /** The clues to grey. */
  readonly spent?: ReadonlySet<string>;
  /** In place of the buttons, for a puzzle without a grid. */
  readonly children?: ComponentChildren;
}

/** A grid to mark, with its buttons. It judges nothing. */
export function SheetBoard({
  puzzle,
  history,
  highlights,
  frame,
  spots,
  solution,
  spent,
  children,
}: SheetBoardProps): JSX.Element {
  const layers = rivalLayers(puzzle.genre);
  const loops = useMemo(() => (layers.length > 0 ? layers : loopNames(puzzle)), [puzzle]);
  const [loop, setLoop] = useState(loops[0] ?? "");
  const [pen, setPen] = useState(0);
  const kits = useMemo(() => answerKits(puzzle, loop), [puzzle, loop]);
  const pens = kits[0].pens ?? ["Draw", "Note"];
  const { shown } = history;
  const answer = shown === history.now ? solution : undefined;
  const picture = useMemo(() => {
    if (answer) return solvedPicture(puzzle, shown, answer);
    return withSpent(frame ? framePicture(puzzle, shown, frame) : sheetPicture(puzzle, shown, highlights), spent);
  }, [puzzle, shown, highlights, frame, answer, spent]);
  return (
    <BoardView
      picture={picture}
      options={answer ? SOLVED_OPTIONS : OPTIONS}
      spots={spots}
      kits={kits}
      history={history}
      second={pen === 1}
      centre={pen === 2}
    >
      {puzzle.genre.gridless ? (
        children
      ) : (
        <>
          {loops.length > 1 && (
            <Switch
              label={layers.length > 0 ? "Layer" : "Loop"}
              options={loops.map((name) => [name, name])}
              value={loop}
              onChange={(name) => {
                setLoop(name);
                // Not every layer has centre marks.
                setPen(pen % 2);
              }}
            />
          )}
          <Switch label="What a tap makes" options={[...pens.entries()]} value={pen} onChange={setPen} />
          <UndoRedo history={history} />
          <TrialButtons history={history} />
        </>
      )}
    </BoardView>
  );
}

export function Controls({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const kit = useMemo(() => {
    const kits = ["", ...rivalLayers(puzzle.genre)].map((layer) => answerKits(puzzle, layer)[0]);
    return { ...kits[0], help: [...new Set(kits.flatMap(({ help }) => help))] };
  }, [puzzle]);
  return (
    <details>
      <summary>Controls</summary>
      <Help kit={kit} />
      <p>
        The right button, or Shift, stands for the switch "{kit.pens?.[1] ?? "Note"}". Two fingers, or Ctrl and the
        wheel, zoom. Ctrl+Z undoes.
      </p>
    </details>
  );
}
