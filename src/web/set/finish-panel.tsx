import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { capitalised } from "../../base/words.ts";
import { DIFFICULTIES, type Difficulty } from "../../explain/rating.ts";
import { readPuzzles } from "../../formats/puzzle-file.ts";
import { splitValues } from "../../generate/finish/values.ts";
import { type SymmetryChoice, symmetriesFor } from "../../grid/symmetry.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button, Notice, StopButton } from "../controls.tsx";
import { CheckField, ChoiceField, TextField } from "../fields.tsx";
import { allGenres } from "../genres.ts";
import { race } from "../making/race.ts";
import { RACERS, startRunner } from "../making/runners.ts";
import { useJob } from "../use-job.ts";
import type { Draft } from "./draft.ts";
import { cluesText, sayUnfinished } from "./draft-file.ts";
import { type Description, describe, Offer, SolutionToKeep } from "./finish-cards.tsx";
import type { Failure } from "./finishing.ts";
import type { FormProps } from "./forms.tsx";
import { withSolutionToKeep } from "./meant-solution.ts";
import { hasUnappliedRules } from "./rules/rules-text.ts";
import { byLooks } from "./token-words.ts";

const RESULTS_OFFERED = 4;
const SECONDS_FOR_THE_FIRST = 30;
const SECONDS_FOR_ANOTHER = 15;

/** The ways to finish one state of a draft. */
interface Offers {
  readonly from: Draft;
  /** What was on the grid when they were asked for, which may be an earlier result. */
  readonly askedAt: string;
  readonly results: readonly Puzzle[];
  readonly failure?: Failure;
}

const fileToFinish = (draft: Draft): string => cluesText(withSolutionToKeep(draft));

const read = (file: string): Puzzle => readPuzzles(file, allGenres(), { isDraft: true })[0];

/** The draft with another puzzle's clues. It keeps its own words, and its solution only if it had one. */
function taking(draft: Draft, puzzle: Puzzle): Draft {
  const { places, solution } = puzzle.attached;
  const own = draft.puzzle.attached;
  return {
    ...draft,
    puzzle: puzzle.attach({ ...own, id: own.id, meta: own.meta, places, solution: own.solution && solution }),
  };
}

/** "Finish it": several ways to finish the draft. The grid changes only if the setter takes one. */
export function FinishPanel({ draft, onChange }: FormProps): JSX.Element {
  const { genre, grid, attached } = draft.puzzle;
  const [difficulty, setDifficulty] = useState("");
  const [symmetry, setSymmetry] = useState("");
  const [values, setValues] = useState("");
  const [showsSolutions, setShowsSolutions] = useState(false);
  const [offers, setOffers] = useState<Offers>();
  const job = useJob();
  const file = useMemo(() => fileToFinish(draft), [draft]);
  const miss = useMemo(() => offers?.failure?.nearest && read(offers.failure.nearest.file), [offers?.failure]);
  const textOf = (puzzle: Puzzle): string | undefined => offers && fileToFinish(taking(offers.from, puzzle));
  // They stay while the setter tries one, undoes that and tries another. Any other edit would be lost by taking one.
  const areCurrent = useMemo(
    () =>
      offers !== undefined &&
      [offers.askedAt, fileToFinish(offers.from), ...offers.results.map(textOf), miss && textOf(miss)].includes(file),
    [offers, file],
  );
  useEffect(() => {
    if (!areCurrent) job.cancel();
  }, [areCurrent]);
  const symmetries = symmetriesFor(grid);
  const symmetryChosen = [...symmetries, "none"].includes(symmetry) ? symmetry : "";
  const finish = (from: Draft): void => {
    const asked = { from, askedAt: file, results: [] };
    setOffers(asked);
    job.start(async (signal) => {
      const wishes = {
        difficulty: (difficulty || undefined) as Difficulty | undefined,
        symmetry: (symmetryChosen || undefined) as SymmetryChoice | undefined,
        values: values.trim() ? splitValues(values) : undefined,
      };
      const files: string[] = [];
      while (files.length < RESULTS_OFFERED) {
        const timeout = files.length > 0 ? SECONDS_FOR_ANOTHER : SECONDS_FOR_THE_FIRST;
        const made = await race<string | Failure | undefined>(signal, {
          start: () =>
            startRunner<string | Failure | undefined>((api, seed) =>
              api.finish(fileToFinish(from), { ...wishes, seed, timeout }, files),
            ),
          size: RACERS,
          wins: (result) => typeof result === "string" || result?.proved === true,
        });
        if (typeof made !== "string") return files.length > 0 ? undefined : setOffers({ ...asked, failure: made });
        files.push(made);
        setOffers({ ...asked, results: files.map(read) });
      }
    });
  };
  const shown = areCurrent ? offers : undefined;
  const offer = (puzzle: Puzzle, words: Description, showsSolution: boolean): JSX.Element => (
    <Offer
      key={textOf(puzzle)}
      {...words}
      puzzle={puzzle}
      showsSolution={showsSolution}
      isTaken={textOf(puzzle) === file}
      onTake={() => onChange(taking(draft, puzzle))}
    />
  );
  const failure = shown?.failure;
  return (
    <section class="panel finishing">
      <h2>Finish the draft</h2>
      <p class="quiet">
        Your clues stay. {attached.places ? "Each * gets a clue, and no other cell does." : "New ones may go anywhere."}{" "}
        {sayUnfinished(draft).join(" ")}
      </p>
      <SolutionToKeep draft={draft} onChange={onChange} />
      <div class="toolbar start">
        <ChoiceField
          caption="Difficulty"
          value={difficulty}
          options={[["", "Any"], ...DIFFICULTIES.map((each): [string, string] => [each, capitalised(each)])]}
          onChange={setDifficulty}
        />
        <ChoiceField
          caption="Layout"
          value={symmetryChosen}
          options={[
            ["", "As is usual"],
            ["none", "Free"],
            ...symmetries.map((each): [string, string] => [each, `Symmetric: ${each}`]),
          ]}
          onChange={setSymmetry}
        />
        <TextField caption="Only these values, such as 2, 5" value={values} onChange={setValues} />
      </div>
      <div class="toolbar start">
        <Button
          primary
          once
          disabled={job.busy || hasUnappliedRules(draft)}
          onClick={() => finish(shown?.from ?? draft)}
        >
          {shown?.results.length ? "Find others" : "Finish it"}
        </Button>
        <StopButton job={job} />
        {Boolean(shown?.results.length) && (
          <CheckField isOn={showsSolutions} onChange={setShowsSolutions}>
            Show solutions
          </CheckField>
        )}
      </div>
      <div role="status">
        {job.busy && <progress aria-label="Finishing the draft" />}
        {shown && job.error && (
          <Notice mood="bad" title="It was not finished">
            <p>{job.error}</p>
          </Notice>
        )}
        {failure && (
          <Notice
            mood={failure.proved ? "bad" : "open"}
            title={failure.proved ? "It cannot be finished" : "Not finished in time"}
          >
            <p>{byLooks(genre, failure.message)}</p>
          </Notice>
        )}
      </div>
      <ul class="cards">
        {shown?.results.map((each) => offer(each, describe(shown.from.puzzle, each), showsSolutions))}
        {miss &&
          failure?.nearest?.text &&
          offer(
            miss,
            { at: failure.nearest.at, caption: `The nearest miss: ${byLooks(genre, failure.nearest.text)}` },
            true,
          )}
      </ul>
    </section>
  );
}
