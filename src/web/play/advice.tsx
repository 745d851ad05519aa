import type { JSX } from "preact";
import type { Highlight } from "../../draw/picture.ts";
import type { HintReport } from "../../explain/reports.ts";
import { OPEN } from "../../puzzle/marks.ts";
import { joinPlaces, readPlace } from "../../puzzle/places.ts";
import type { Progress } from "../../puzzle/progress.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { capitalised } from "../../puzzle/words.ts";
import { Button, Notice } from "../controls.tsx";
import type { Judgement } from "./judge.ts";
import { marksFrom } from "./saves.ts";
import { Pad, type Sheet } from "./sheet.ts";

/** What the player was last told. A hint first shows only where to look. */
export type Advice = { readonly judgement: Judgement } | { readonly hint: HintReport; readonly why: boolean };

const MOST_FAULTS_SHOWN = 3;

/** The one answer layer that some marks lie in, if it is one. */
export function layerOf(...parts: (Progress | undefined)[]): string | undefined {
  const used = parts.flatMap((part) =>
    Object.entries(part ?? {}).flatMap(([name, { yes, no }]) => (yes.length + no.length > 0 ? name : [])),
  );
  return new Set(used).size === 1 ? used[0] : undefined;
}

export function highlightsOf({ grid }: Puzzle, advice: Advice | undefined): Highlight[] {
  if (!advice) return [];
  if ("hint" in advice) {
    const { at, marks, earlier, wrong } = advice.hint;
    return at
      ? [{ at: readPlace(grid, at), layer: layerOf(marks, earlier, wrong), emphasis: wrong ? "error" : "focus" }]
      : [];
  }
  if (advice.judgement.status === "solved") return [];
  const { status, violations } = advice.judgement;
  const shown = violations.slice(0, status === "wrong" ? MOST_FAULTS_SHOWN : 1);
  return [{ at: joinPlaces(shown.map(({ at }) => at)), emphasis: status === "wrong" ? "error" : "doubt" }];
}

/** The sheet with a hint's move made, or its mistakes taken back. */
export function following(puzzle: Puzzle, sheet: Sheet, { progress, wrong }: HintReport): Sheet {
  if (progress) return { ...sheet, marks: marksFrom(puzzle, progress) };
  const { grid, genre } = puzzle;
  return genre.answer.reduce((rest, { name }, layer) => {
    const pad = new Pad(puzzle, layer);
    const names = [...(wrong?.[name].yes ?? []), ...(wrong?.[name].no ?? [])];
    // A wrong mark that was never drawn follows from the sizes written on its two sides.
    const implied = grid.edges
      .filter(
        (_, edge) => rest.sizes.size > 0 && names.includes(pad.set.name(edge)) && rest.marks[layer][edge] === OPEN,
      )
      .flat();
    return {
      ...pad.put(rest, names, OPEN),
      sizes: new Map([...rest.sizes].filter(([cell]) => !implied.includes(cell))),
    };
  }, sheet);
}

interface AdviceProps {
  readonly puzzle: Puzzle;
  readonly advice: Advice;
  /** Goes on from where to why, and from why to the move. */
  readonly onNext: () => void;
  /** Makes every note that a single use of a rule gives. */
  readonly onNotes: () => void;
}

export function AdviceView({ puzzle, advice, onNext, onNotes }: AdviceProps): JSX.Element | null {
  if ("judgement" in advice) {
    if (advice.judgement.status === "solved") return null;
    const { status, violations } = advice.judgement;
    if (status === "unfinished") {
      return (
        <Notice mood="open" title="Not finished">
          <p>
            {violations[0].rule && "No rule is broken yet. As it stands: "}
            {violations[0].message}
          </p>
        </Notice>
      );
    }
    const shown = violations.slice(0, MOST_FAULTS_SHOWN);
    return (
      <Notice mood="bad" title="A rule is broken">
        {shown.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
        {puzzle.genre.rules.map(
          ({ id, sentence }) =>
            shown.some(({ rule }) => rule === id) && (
              <p key={id} class="quiet">
                The rule: {sentence}
              </p>
            ),
        )}
      </Notice>
    );
  }
  const { hint, why } = advice;
  if (hint.status !== "step" && hint.status !== "mistake") return <Notice mood="plain" title={hint.text} />;
  const isMereNote =
    hint.reasons !== undefined &&
    hint.reasons.length <= 1 &&
    Object.values(hint.marks ?? {}).every(({ yes }) => yes.length === 0);
  const isMistake = hint.status === "mistake";
  return (
    <Notice
      mood={isMistake ? "bad" : "open"}
      title={isMistake ? "There is a mistake" : `${capitalised(hint.difficulty ?? "")} step`}
    >
      {why && hint.restriction && hint.rules?.includes("variant") && (
        <p class="quiet">The hidden rule: {hint.restriction}</p>
      )}
      <p>{why ? hint.text : "Look at the highlighted places."}</p>
      <div class="toolbar start">
        <Button primary onClick={onNext}>
          {!why ? "Say why" : isMistake ? "Take it back" : "Make the move"}
        </Button>
        {isMereNote && <Button onClick={onNotes}>Make all obvious notes</Button>}
      </div>
    </Notice>
  );
}
