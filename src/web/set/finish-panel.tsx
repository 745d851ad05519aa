import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { capitalised, counted } from "../../base/words.ts";
import { pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import { DIFFICULTIES, type Difficulty } from "../../explain/rating.ts";
import { readPuzzles } from "../../formats/puzzle-file.ts";
import { splitValues } from "../../generate/finish/values.ts";
import { type NamedPlace, namePlace } from "../../grid/place.ts";
import { needsSquare, SYMMETRIES, type SymmetryChoice } from "../../grid/symmetry.ts";
import { cluesOf } from "../../puzzle/clues.ts";
import { joinPlaces, readPlace } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { SceneView } from "../board/scene-view.tsx";
import { Button, Notice } from "../controls.tsx";
import { inFinishWorker } from "../engine.ts";
import { CheckField, ChoiceField, TextField } from "../fields.tsx";
import { randomSeed } from "../generate.ts";
import { allGenres } from "../genres.ts";
import { useJob } from "../use-job.ts";
import type { Draft } from "./draft.ts";
import { cluesText, sayUnfinished } from "./draft-file.ts";
import type { Failure } from "./finishing.ts";
import type { FormProps } from "./forms.tsx";
import { hasUnappliedRules } from "./rules/rules-text.ts";
import { byLooks } from "./token-words.ts";

const RESULTS_OFFERED = 4;
/** A draft may have fewer ways to finish it than are offered. */
const MOST_SEEDS = 7;
const SECONDS_FOR_THE_FIRST = 30;
const SECONDS_FOR_ANOTHER = 15;

/** The ways to finish one state of a draft. */
interface Offers {
  readonly from: Draft;
  readonly results: readonly Puzzle[];
  readonly failure?: Failure;
}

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

interface OfferProps {
  readonly puzzle: Puzzle;
  readonly at: NamedPlace;
  readonly caption: string;
  readonly showsSolution: boolean;
  readonly isTaken: boolean;
  readonly onTake: () => void;
}

function Offer({ puzzle, at, caption, showsSolution, isTaken, onTake }: OfferProps): JSX.Element {
  const scene = useMemo(() => {
    const board = showsSolution ? puzzle.attached.solution : undefined;
    return pictureScene(pictureOf(puzzle, board, [{ at: readPlace(puzzle.grid, at) }]));
  }, [puzzle, showsSolution]);
  return (
    <li class="card">
      <SceneView scene={scene} label={caption} />
      <span class="quiet">{caption}</span>
      <Button once disabled={isTaken} onClick={onTake}>
        {isTaken ? "On your grid" : "Use this one"}
      </Button>
    </li>
  );
}

function describe(from: Puzzle, result: Puzzle): Pick<OfferProps, "at" | "caption"> {
  const old = new Set(cluesOf(from).map(({ name }) => name));
  const added = cluesOf(result).filter(({ name }) => !old.has(name));
  const { difficulty } = result.attached.meta as { difficulty: Difficulty };
  // Where all clues are new, pointing them out tells nothing.
  const at = namePlace(result.grid, joinPlaces(old.size > 0 ? added.map((clue) => clue.at) : []));
  return { at, caption: `${capitalised(difficulty)}, ${counted(added.length, "new clue")}` };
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
  const file = useMemo(() => cluesText(draft), [draft]);
  const miss = useMemo(() => offers?.failure?.nearest && read(offers.failure.nearest.file), [offers?.failure]);
  const textOf = (puzzle: Puzzle): string | undefined => offers && cluesText(taking(offers.from, puzzle));
  // They stay while the setter tries one, undoes that and tries another. Any other edit would be lost by taking one.
  const areCurrent =
    offers !== undefined &&
    (cluesText(offers.from) === file ||
      [...offers.results, ...(miss ? [miss] : [])].some((each) => textOf(each) === file));
  useEffect(() => {
    if (!areCurrent) job.cancel();
  }, [areCurrent]);
  const symmetries = SYMMETRIES.filter((each) => grid.height === grid.width || !needsSquare(each));
  const symmetryChosen = [...symmetries, "none"].includes(symmetry) ? symmetry : "";
  const finish = (from: Draft): void => {
    setOffers({ from, results: [] });
    job.start(async (signal) => {
      const wishes = {
        difficulty: (difficulty || undefined) as Difficulty | undefined,
        symmetry: (symmetryChosen || undefined) as SymmetryChoice | undefined,
        values: values.trim() ? splitValues(values) : undefined,
      };
      const results = new Map<string, Puzzle>();
      for (let left = MOST_SEEDS; left > 0 && results.size < RESULTS_OFFERED; left--) {
        const timeout = results.size > 0 ? SECONDS_FOR_ANOTHER : SECONDS_FOR_THE_FIRST;
        const options = { ...wishes, seed: randomSeed(), timeout };
        const made = await inFinishWorker<string | Failure>(signal, (api) => api.finish(cluesText(from), options));
        if (typeof made !== "string")
          return results.size > 0 ? undefined : setOffers({ from, results: [], failure: made });
        const puzzle = read(made);
        results.set(cluesText(taking(from, puzzle)), puzzle);
        setOffers({ from, results: [...results.values()] });
      }
    });
  };
  const shown = areCurrent ? offers : undefined;
  const offer = (puzzle: Puzzle, words: Pick<OfferProps, "at" | "caption">, showsSolution: boolean): JSX.Element => (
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
        Your clues stay{attached.solution ? ", and so does the solution in its file" : ""}.{" "}
        {attached.places ? "Each * gets a clue, and no other cell does." : "New ones may go anywhere."}{" "}
        {sayUnfinished(draft).join(" ")}
      </p>
      <div class="toolbar start">
        <ChoiceField
          caption="Difficulty"
          value={difficulty}
          options={[["", "Any"], ...DIFFICULTIES.map((each): [string, string] => [each, capitalised(each)])]}
          onChange={setDifficulty}
        />
        <ChoiceField
          caption="Symmetry of clues"
          value={symmetryChosen}
          options={[
            ["", "As is usual"],
            ["none", "None"],
            ...symmetries.map((each): [string, string] => [each, capitalised(each)]),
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
        {job.busy && <Button onClick={job.cancel}>Stop</Button>}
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
