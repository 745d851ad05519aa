import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { outsideAt, tokenAt } from "../../clues/parts.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { type ClueGroup, groupsOfClues, inRanges } from "../../setting/clue-groups.ts";
import type { TriedClue } from "../../setting/fitting.ts";
import { hasPlaces } from "../../setting/more-clues.ts";
import { nameOfSite, sitesOf, tokensToTry, withClueAt } from "../../setting/site.ts";
import { Button, Notice } from "../controls.tsx";
import { inClueWorker } from "../engine.ts";
import { besideGrid } from "../input/clue-tools.ts";
import { nearest, type Position } from "../input/tool.ts";
import { useJob } from "../use-job.ts";
import { awaitsClues, type Draft, redrawn } from "./draft.ts";
import { cluesText } from "./draft-file.ts";
import { sayToken } from "./token-words.ts";

const MOST_TOLD = 40;
const WHILE_BUSY: Partial<Record<ClueGroup["kind"], string>> = {
  fitting: "Fit, and are still being tried",
  timeout: "Still being tried",
};

/** The site under the cursor, if a clue can stand there. */
export function siteAt(puzzle: Puzzle, at: Position): number | undefined {
  const { side, index } = besideGrid(puzzle.grid, at);
  const name = side ? `${side}:${index + 1}` : puzzle.grid.name(nearest(puzzle.grid, at));
  return sitesOf(puzzle).find((site) => nameOfSite(puzzle, site) === name);
}

interface PickerProps {
  readonly draft: Draft;
  readonly site: number | undefined;
  readonly onChange: (draft: Draft) => void;
}

function Clues({ draft, site, onChange }: PickerProps & { site: number }): JSX.Element {
  const { puzzle } = draft;
  const moreClues = awaitsClues(draft);
  // The clue that stands there has no part in it, so trying one after another starts nothing afresh.
  const { question, untried } = useMemo(() => {
    const tokens = tokensToTry(puzzle, site);
    const others = cluesText({ ...draft, puzzle: withClueAt(puzzle, site, ".") });
    return {
      question: JSON.stringify([others, site, tokens, moreClues, hasPlaces(puzzle)]),
      untried: tokens.map((clue): TriedClue => ({ clue, verdict: "timeout" })),
    };
  }, [draft, site]);
  const [known, setKnown] = useState<{ question: string; tried: readonly TriedClue[] }>();
  const job = useJob();
  const ask = (): void =>
    job.start(async (signal) => {
      let isOver = false;
      const hear = (tried: readonly TriedClue[]): void =>
        void (signal.aborted || isOver || setKnown({ question, tried }));
      hear(untried);
      hear(await inClueWorker(signal, (api) => api.clues(cluesText(draft), site, moreClues, proxy(hear))));
      isOver = true;
    });
  useEffect(ask, [question]);
  // On a phone the list lies below the grid, out of sight.
  const heading = useRef<HTMLElement>(null);
  useEffect(() => heading.current?.scrollIntoView({ block: "nearest" }), [site]);
  const isCurrent = known?.question === question;
  const [groups, isBusy] = [groupsOfClues(isCurrent ? known.tried : untried), job.busy || !isCurrent];
  const say = (token: string): string => (site < puzzle.grid.size ? sayToken(puzzle.genre, token) : token);
  const body = ({ kind, clues }: ClueGroup): JSX.Element => {
    if (kind === "none" || kind === "timeout") {
      const told = inRanges(clues).map(say);
      const rest = told.length > MOST_TOLD ? ` and ${told.length - MOST_TOLD} more` : "";
      return <p class="quiet">{told.slice(0, MOST_TOLD).join(", ") + rest}</p>;
    }
    const put = (clue: string): void =>
      void (clue === tokenAt(puzzle, site) || onChange(redrawn(draft, withClueAt(puzzle, site, clue))));
    return (
      <div class="offers">
        {clues.map((clue) => (
          <Button
            key={clue}
            once
            primary={kind === "unique"}
            pressed={clue === tokenAt(puzzle, site)}
            onClick={() => put(clue)}
          >
            {say(clue)}
          </Button>
        ))}
      </div>
    );
  };
  const isUnsettled = groups.some(({ kind }) => kind === "timeout" || kind === "fitting");
  return (
    <section class="panel clue-picker" aria-busy={isBusy}>
      <header ref={heading}>
        <h2>Clues {outsideAt(puzzle, site)?.where ?? `for ${nameOfSite(puzzle, site)}`}</h2>
        {isUnsettled && !job.error && (
          <Button once onClick={isBusy ? job.cancel : ask}>
            {isBusy ? "Stop" : "Try again"}
          </Button>
        )}
      </header>
      {job.error ? (
        <Notice mood="bad" title={job.error} />
      ) : (
        groups.map((group) => (
          <fieldset key={group.kind}>
            <legend>{(isBusy && WHILE_BUSY[group.kind]) || group.heading}</legend>
            {body(group)}
          </fieldset>
        ))
      )}
    </section>
  );
}

/** Which clues the chosen site can take, as they are proved. */
export function CluePicker({ site, ...props }: PickerProps): JSX.Element {
  return site === undefined ? (
    <section class="panel clue-picker">
      <h2>Clues for a cell</h2>
      <p class="quiet">Tap a place for a clue, to see which fit there and which make the puzzle unique.</p>
    </section>
  ) : (
    <Clues {...props} site={site} />
  );
}
