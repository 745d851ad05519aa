import type { JSX } from "preact";
import { capitalised } from "../../base/words.ts";
import type { Frame } from "../../draw/frames.ts";
import type { Highlight } from "../../draw/picture.ts";
import type { Violation } from "../../puzzle/board.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button, Notice } from "../controls.tsx";
import type { Finding } from "./coach.ts";
import { StepCard } from "./step-card.tsx";

/** What the player was last told. An offer is given away in stages: that there is one, where, and why. */
export interface Advice {
  readonly finding: Finding;
  readonly told: "that" | "where" | "why";
  /** Which of a step's frames is shown, once the reason is. */
  readonly shown: number;
}

const MOST_FAULTS_SHOWN = 3;

const ENDINGS = {
  ambiguous: "Nothing more is forced: several solutions are left.",
  none: "The puzzle has no solution.",
  timeout: "No broken rule was found, and time ran out before more could be said.",
};

export function highlightsOf(advice: Advice | undefined): Highlight[] {
  if (advice?.finding.status === "broken") {
    const places = advice.finding.violations.slice(0, MOST_FAULTS_SHOWN).map(({ at }) => at);
    return [{ at: joinPlaces(places), emphasis: "error" }];
  }
  return advice && "look" in advice.finding && advice.told !== "that" ? [advice.finding.look] : [];
}

export const frameOf = (advice: Advice | undefined): Frame | undefined =>
  advice?.finding.status === "step" && advice.told === "why" ? advice.finding.frames[advice.shown] : undefined;

/** What to bring into view. If not all of it fits, the last counts. */
export const spotsIn = ({ look, target }: Pick<Frame, "look" | "target">): Highlight[] => [
  { ...look, layer: target.layer },
  target,
];

export function spotsOf(advice: Advice | undefined): Highlight[] {
  const shown = highlightsOf(advice);
  if (!advice || shown.length === 0) return [];
  const { finding } = advice;
  if ("target" in finding) return spotsIn(frameOf(advice) ?? finding);
  return finding.status === "broken" ? [...shown, { at: finding.violations[0].at }] : [];
}

function Broken({ puzzle: { genre }, violations }: { puzzle: Puzzle; violations: readonly Violation[] }): JSX.Element {
  if (genre.gridless) return <Notice mood="bad" title="That is not the answer" />;
  const shown = violations.slice(0, MOST_FAULTS_SHOWN);
  return (
    <Notice mood="bad" title="A rule is broken">
      {shown.map(({ message }) => (
        <p key={message}>{message}</p>
      ))}
      {genre.rules.map(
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

interface AdviceProps {
  readonly puzzle: Puzzle;
  readonly advice: Advice;
  /** Goes on to the next stage, and from the last to the move. */
  readonly onNext: () => void;
  /** Makes every note that a single use of a rule gives. */
  readonly onNotes: () => void;
  readonly onShow: (frame: number) => void;
}

export function AdviceView({
  puzzle,
  advice: { finding, told, shown },
  onNext,
  onNotes,
  onShow,
}: AdviceProps): JSX.Element {
  if (finding.status === "broken") return <Broken puzzle={puzzle} violations={finding.violations} />;
  if (finding.status === "right")
    return puzzle.genre.gridless ? (
      <Notice mood="open" title="Type your answer first" />
    ) : (
      <Notice mood="plain" title="All is right so far">
        <p>Not finished yet. Hint shows a next step.</p>
      </Notice>
    );
  if (!("look" in finding)) return <Notice mood="plain" title={ENDINGS[finding.status]} />;
  const isTold = told === "why";
  if (finding.status === "step")
    return (
      <StepCard
        mood="open"
        title={`${capitalised(finding.difficulty)} step`}
        technique={finding.technique}
        hiddenRule={isTold ? finding.hiddenRule : undefined}
        walk={isTold ? { frames: finding.frames, shown, onShow } : undefined}
      >
        <Button primary onClick={onNext}>
          {isTold ? "Make the move" : "Say why"}
        </Button>
        {finding.lacksNotes && !(isTold && finding.frames.length > 1) && (
          <Button onClick={onNotes}>Make all obvious notes</Button>
        )}
      </StepCard>
    );
  const [words, action] = {
    that: ["No solution has all your marks.", "Show it"],
    where: ["Look at the highlighted places.", "Say why"],
    why: [finding.text, "Take it back"],
  }[told];
  return (
    <Notice mood="bad" title="A mark is wrong">
      <p>{words}</p>
      <div class="toolbar start">
        <Button primary onClick={onNext}>
          {action}
        </Button>
      </div>
    </Notice>
  );
}
