import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button, clock, Notice, StopButton } from "../controls.tsx";
import { inWorker, textOf } from "../engine.ts";
import { RuleSheet } from "../rule-sheet.tsx";
import { TechniqueDialog } from "../techniques/technique-link.tsx";
import { AdviceView, frameOf, highlightsOf, spotsOf } from "./advice.tsx";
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

type Link = readonly [text: string, href: string];

function Solved({ session, onward }: { session: PlaySession; onward: () => Link }): JSX.Element {
  const [text, href] = useMemo(onward, [session.record.value]);
  return (
    <Notice mood="good" title={`Solved in ${clock(session.clock.value.seconds)}`}>
      <a class="button primary" href={href}>
        {text}
      </a>
    </Notice>
  );
}

interface PlayerProps {
  readonly puzzle: Puzzle;
  readonly title: string;
  /** The page that lists it. */
  readonly parent: Link;
  /** Where to go once it is solved. */
  readonly onward: () => Link;
  readonly caption?: ComponentChildren;
  /** In place of the genre's wording. */
  readonly rules?: ComponentChildren;
  readonly canReplay?: boolean;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** A game with its clock, its rules and its advice, for any site to put on a page. */
export function Player(props: PlayerProps): JSX.Element {
  const { puzzle: opened, title, parent, onward, caption, rules, canReplay, children } = props;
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
  useLayoutEffect(() => session.start(), [session]);
  // An error was about the sheet as it stood.
  useEffect(() => void (job.error && job.cancel()), [sheet]);
  const replay = (): void =>
    job.start(async (signal) => setPath(await inWorker(signal, (api) => api.replay(textOf(puzzle)))));

  return (
    <>
      <div class="heading">
        <div>
          <h1>{title}</h1>
          <p class="quiet">
            <a href={parent[1]}>{parent[0]}</a>
            {grid.size > 0 && ` · ${grid.width}×${grid.height}`}
            {attached.author && ` · by ${attached.author}`}
            {record !== undefined && ` · ✓ Your best: ${clock(record)}`}
          </p>
        </div>
        <Timer session={session} />
      </div>
      {caption}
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
              <StopButton job={job}>Stop thinking</StopButton>
            </div>
            <div role="status" class="advice">
              {(advice || job.error) && !solved && <Button icon="close" label="Dismiss" onClick={dismiss} />}
              {job.error && <Notice mood="bad" title={job.error} />}
              {solved ? (
                <Solved session={session} onward={onward} />
              ) : (
                advice && <AdviceView puzzle={puzzle} advice={advice} onNext={hint} onNotes={makeNotes} onShow={show} />
              )}
            </div>
            <section class="panel">
              <h2>Rules</h2>
              {rules ?? <RuleSheet genre={genre} puzzle={puzzle} />}
              <Controls puzzle={puzzle} />
            </section>
            <div class="toolbar start">
              <Button onClick={session.clear}>Clear</Button>
              {canReplay && !genre.gridless && <Button onClick={replay}>Replay the solution</Button>}
              <Button onClick={() => print()}>Print</Button>
              {children}
            </div>
          </div>
        </div>
      )}
    </>
  );
}
