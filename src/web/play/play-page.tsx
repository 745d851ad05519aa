import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button, clock, Notice, useTitle } from "../controls.tsx";
import { inWorker, textOf } from "../engine.ts";
import { shippedPuzzles } from "../library.ts";
import { genreLink, playLink } from "../puzzle-links.ts";
import { go, links } from "../routes.ts";
import { RuleSheet } from "../rule-sheet.tsx";
import { draftOf } from "../set/draft.ts";
import { newDraft } from "../set/drafts.ts";
import { Share } from "../share.tsx";
import { gameNamed } from "../store/saved-games.ts";
import { TechniqueDialog } from "../techniques/technique-link.tsx";
import { AdviceView, frameOf, highlightsOf, spotsOf } from "./advice.tsx";
import { nameOf } from "./games.ts";
import { Replay } from "./replay.tsx";
import type { ReplayPath } from "./replay-path.ts";
import { PlaySession } from "./session.ts";
import { Controls, SheetBoard } from "./sheet-board.tsx";
import { spentClues } from "./spent-clues.ts";
import { useAdvice } from "./use-advice.ts";

function Timer({ session }: { session: PlaySession }): JSX.Element {
  const [hidden, setHidden] = useState(false);
  return (
    <button type="button" class="timer" onClick={() => setHidden(!hidden)} title="Show or hide the time">
      {hidden ? "Show time" : clock(session.clock.value.seconds)}
    </button>
  );
}

function Solved({ session }: { session: PlaySession }): JSX.Element {
  const { puzzle } = session;
  const next = useMemo(
    () => shippedPuzzles(puzzle.genre).find((other) => gameNamed(nameOf(other))?.record === undefined),
    [puzzle, session.record.value],
  );
  return (
    <Notice mood="good" title={`Solved in ${clock(session.clock.value.seconds)}`}>
      <a class="button primary" href={next ? playLink(next) : genreLink(puzzle)}>
        {next ? "Next puzzle" : "More puzzles"}
      </a>
    </Notice>
  );
}

export function PlayPage({ puzzle: opened }: { puzzle: Puzzle }): JSX.Element {
  const [session] = useState(() => new PlaySession(opened));
  const { puzzle, history } = session;
  const { genre, grid, attached } = puzzle;
  const [path, setPath] = useState<ReplayPath | undefined>(undefined);
  const { advice, job, check, hint, show, makeNotes, dismiss } = useAdvice(session);
  const [sheet, solution, record] = [history.now, session.solution.value, session.record.value];
  const solved = solution !== undefined;
  const [highlights, spots] = useMemo(() => [highlightsOf(advice), spotsOf(advice)], [advice]);
  const findSpent = useMemo(() => spentClues(puzzle), [puzzle]);
  const spent = useMemo(() => findSpent(sheet), [findSpent, sheet]);
  useTitle(attached.title ?? genre.name);
  useLayoutEffect(() => session.start(), [session]);
  // An error was about the sheet as it stood.
  useEffect(() => void (job.error && job.cancel()), [sheet]);
  const replay = (): void =>
    job.start(async (signal) => setPath(await inWorker(signal, (api) => api.replay(textOf(puzzle)))));

  return (
    <>
      <div class="heading">
        <div>
          <h1>{attached.title ?? genre.name}</h1>
          <p class="quiet">
            <a href={genreLink(puzzle)}>{genre.name}</a>
            {grid.size > 0 && ` · ${grid.width}×${grid.height}`}
            {attached.author && ` · by ${attached.author}`}
            {record !== undefined && ` · ✓ Your best: ${clock(record)}`}
          </p>
        </div>
        <Timer session={session} />
      </div>
      <TechniqueDialog />
      {path ? (
        <Replay puzzle={puzzle} path={path} onClose={() => setPath(undefined)} />
      ) : (
        <div class="workspace">
          <SheetBoard
            puzzle={puzzle}
            history={history}
            highlights={highlights}
            frame={frameOf(advice)}
            spots={spots}
            solution={solution}
            spent={spent}
          >
            <label>
              Your answer
              {/* The number pad of an iPhone has no minus, so this takes the whole keyboard. */}
              <input
                autocomplete="off"
                value={sheet.reply}
                onInput={(event) => history.commit({ ...sheet, reply: event.currentTarget.value }, "reply")}
                onKeyDown={(event) => event.key === "Enter" && check()}
              />
            </label>
          </SheetBoard>
          <div class="side">
            <div class="toolbar start">
              <Button primary icon="check" onClick={check}>
                Check
              </Button>
              {!genre.gridless && (
                <Button icon="hint" onClick={hint} disabled={solved}>
                  Hint
                </Button>
              )}
              {job.busy && <Button onClick={job.cancel}>Stop thinking</Button>}
            </div>
            <div role="status" class="advice">
              {(advice || job.error) && !solved && <Button icon="close" label="Dismiss" onClick={dismiss} />}
              {job.error && <Notice mood="bad" title={job.error} />}
              {solved ? (
                <Solved session={session} />
              ) : (
                advice && <AdviceView puzzle={puzzle} advice={advice} onNext={hint} onNotes={makeNotes} onShow={show} />
              )}
            </div>
            <section class="panel">
              <h2>Rules</h2>
              <RuleSheet genre={genre} puzzle={puzzle} />
              <Controls puzzle={puzzle} />
            </section>
            <div class="toolbar start">
              <Button onClick={session.clear}>Clear</Button>
              {!genre.gridless && <Button onClick={replay}>Replay the solution</Button>}
              <Button once onClick={() => go(links.draft(newDraft(draftOf(puzzle))))}>
                Edit a copy
              </Button>
              <Button onClick={() => print()}>Print</Button>
              <Share puzzle={puzzle} />
            </div>
          </div>
        </div>
      )}
    </>
  );
}
