import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { capitalised, counted } from "../../base/words.ts";
import { pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import type { Difficulty } from "../../explain/rating.ts";
import { type NamedPlace, namePlace } from "../../grid/place.ts";
import { cluesOf } from "../../puzzle/clues.ts";
import { joinPlaces, readPlace } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { SceneView } from "../board/scene-view.tsx";
import { Button } from "../controls.tsx";
import { redrawn } from "./draft.ts";
import type { FormProps } from "./forms.tsx";
import { solutionToKeep } from "./meant-solution.ts";

export interface Description {
  readonly at: NamedPlace;
  readonly caption: string;
}

interface OfferProps extends Description {
  readonly puzzle: Puzzle;
  readonly showsSolution: boolean;
  readonly isTaken: boolean;
  readonly onTake: () => void;
}

export function Offer({ puzzle, at, caption, showsSolution, isTaken, onTake }: OfferProps): JSX.Element {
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

export function describe(from: Puzzle, result: Puzzle): Description {
  const old = new Set(cluesOf(from).map(({ name }) => name));
  const added = cluesOf(result).filter(({ name }) => !old.has(name));
  const { difficulty } = result.attached.meta as { difficulty: Difficulty };
  // Where all clues are new, pointing them out tells nothing.
  const at = namePlace(result.grid, joinPlaces(old.size > 0 ? added.map((clue) => clue.at) : []));
  return { at, caption: `${capitalised(difficulty)}, ${counted(added.length, "new clue")}` };
}

/** The solution that the results are to have, if the draft has one. */
export function SolutionToKeep({ draft, onChange }: FormProps): JSX.Element | null {
  const { puzzle, meant } = draft;
  const scene = useMemo(() => {
    const solution = solutionToKeep(draft);
    return solution && pictureScene(pictureOf(puzzle, solution));
  }, [puzzle, meant]);
  if (!scene && !meant) return null;
  return (
    <div class="kept">
      {scene && <SceneView scene={scene} label="The solution to keep" />}
      <p class="quiet">
        {!scene
          ? "Your solution does not fit this size and these rules, and is set aside until it does."
          : meant
            ? 'Each result has this solution. The verdict and "Try clues" go by the clues alone.'
            : "Each result has this solution, until you change a clue or a rule."}
      </p>
      <Button onClick={() => onChange({ ...redrawn(draft, puzzle), meant: undefined })}>Allow any solution</Button>
    </div>
  );
}
