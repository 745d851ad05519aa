import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Borders, regions } from "../../answers/regions.ts";
import { pictureOf } from "../../draw/picture.ts";
import type { Example, WrongAnswer } from "../../genres/koswara/mysterious-fillomino/example.ts";
import { Grid } from "../../grid/grid.ts";
import { Board } from "../../puzzle/board.ts";
import { OPEN, YES } from "../../puzzle/marks.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";
import { BoardView } from "../board/board.tsx";
import { Button, Switch } from "../controls.tsx";
import { TextField } from "../fields.tsx";
import { lifted } from "../input/clue-tools.ts";
import { borderTool } from "../input/line-tools.ts";
import { keypadOf, tokenTool } from "../input/token-tool.ts";
import { type Kit, nearest, type Tool } from "../input/tool.ts";
import { blankSheet, Pad } from "../play/sheet.ts";
import { redrawn } from "./draft.ts";
import { bordersOf, onGrid } from "./example.ts";
import { type KeyProps, SizeFields } from "./forms.tsx";
import { resized } from "./resize.ts";

const USUAL_SIDE = 4;
const OPTIONS = {};
/** The tabs before those of the wrong answers. */
const [CLUES, RIGHT] = [-2, -1];

/** A small puzzle that needs none of the genre's keys. */
const keyless = (puzzle: Puzzle): Puzzle =>
  (puzzle.genre.keys ?? []).reduce((rest, key) => rest.with(key, undefined), puzzle);

const bordersIn = (example: Example, tab: number): Borders => example.wrong[tab]?.borders ?? example.solution;
const withWrong = (example: Example, tab: number, part: Partial<WrongAnswer>): Example => ({
  ...example,
  wrong: example.wrong.with(tab, { ...example.wrong[tab], ...part }),
});

function kitFor({ puzzle }: Example, tab: number): Kit<Example> {
  if (tab === CLUES) {
    const tool = lifted(
      tokenTool(puzzle.genre, undefined),
      (example: Example) => example.puzzle,
      (example, small) => ({ ...example, puzzle: small }),
    );
    return { tools: [tool], cursor: "cells", keypad: keypadOf(puzzle.genre), help: [] };
  }
  const borders = lifted(
    borderTool(new Pad(puzzle, 0)),
    (example: Example) => ({
      ...blankSheet(puzzle),
      marks: [bordersIn(example, tab).marks.map((mark) => (mark === YES ? YES : OPEN))],
    }),
    (example, { marks: [marks] }) => {
      const drawn = bordersOf(puzzle, (edge) => marks[edge] === YES);
      return tab === RIGHT ? { ...example, solution: drawn } : withWrong(example, tab, { borders: drawn });
    },
  );
  const marking: Tool<Example> = {
    tap(example, at) {
      const [cell, marks] = [nearest(puzzle.grid, at), example.wrong[tab]?.marks];
      if (cell < 0 || !marks) return undefined;
      return withWrong(example, tab, {
        marks: marks.includes(cell) ? marks.filter((other) => other !== cell) : [...marks, cell],
      });
    },
  };
  return { tools: [borders, marking], cursor: "cells", help: [] };
}

function ExampleBoard({
  example,
  onChange,
}: {
  example: Example;
  onChange: (example: Example | undefined, field?: string) => void;
}): JSX.Element {
  const [chosen, setTab] = useState(CLUES);
  const [preview, show] = useState<Example | undefined>(undefined);
  const tab = Math.min(chosen, example.wrong.length - 1);
  const shown = preview ?? example;
  const small = keyless(shown.puzzle);
  const kit = useMemo(() => kitFor(example, tab), [example.puzzle.grid, tab]);
  const board = tab === CLUES ? undefined : new Board([regions], [bordersIn(shown, tab)]);
  const picture = pictureOf(small, board, [{ at: { cells: shown.wrong[tab]?.marks }, emphasis: "error" }]);
  const commit = (next: Example): void => {
    show(undefined);
    if (next !== example) onChange(next);
  };
  const tabs: [number, string][] = [
    [CLUES, "Its clues"],
    [RIGHT, "Right answer"],
    ...example.wrong.map((_, i): [number, string] => [i, `Wrong ${i + 1}`]),
  ];
  const addWrong = (): void => {
    onChange({ ...example, wrong: [...example.wrong, { borders: example.solution, marks: [] }] });
    setTab(example.wrong.length);
  };
  return (
    <>
      <Switch label="Part of the example" options={tabs} value={tab} onChange={setTab} />
      <p class="quiet">
        {tab === CLUES
          ? "Tap a cell and type."
          : `Drag along the sides of cells for borders.${tab >= 0 ? " Tap the middle of a cell to point it out." : ""}`}
      </p>
      <BoardView
        picture={picture}
        options={OPTIONS}
        kits={[kit]}
        history={{ now: example, show, commit }}
        second={false}
      />
      <div class="toolbar start">
        {tab >= 0 && (
          <TextField
            key={tab}
            caption="Caption"
            value={example.wrong[tab].note ?? ""}
            onChange={(note) => onChange(withWrong(example, tab, { note: note.trim() || undefined }), `caption ${tab}`)}
          />
        )}
        <SizeFields
          prefix="Example"
          puzzle={small}
          onResize={(...sides) => onChange(onGrid(example, resized(small, ...sides)))}
        />
        <Button once onClick={addWrong}>
          Add a wrong answer
        </Button>
        {tab >= 0 && (
          <Button once onClick={() => onChange({ ...example, wrong: example.wrong.toSpliced(tab, 1) })}>
            Remove this wrong answer
          </Button>
        )}
        <Button once onClick={() => onChange(undefined)}>
          Remove the example
        </Button>
      </div>
    </>
  );
}

/** The small puzzle, with its right and wrong answers, from which a solver works out a hidden rule. */
export function ExampleEditor({ draft, onChange, clueKey }: KeyProps): JSX.Element {
  const { puzzle } = draft;
  const example = puzzle.get(clueKey) as Example | undefined;
  const set = (next: Example | undefined, field?: string): void =>
    onChange(redrawn(draft, puzzle.with(clueKey, next)), field);
  const begin = (): void => {
    const small = Puzzle.of(puzzle.genre, Grid.of(USUAL_SIDE, USUAL_SIDE));
    set({ puzzle: small, solution: bordersOf(small, () => false), wrong: [], line: 0 });
  };
  return (
    <section class="panel">
      <h2>Example of the hidden rule</h2>
      {example ? <ExampleBoard example={example} onChange={set} /> : <Button onClick={begin}>Add an example</Button>}
    </section>
  );
}
