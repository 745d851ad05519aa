import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ExplainReport } from "../../explain/reports.ts";
import { Board } from "../../puzzle/board.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button, clock, Notice, Rules, useTitle } from "../controls.tsx";
import { inWorker, textOf } from "../engine.ts";
import { shippedPuzzles } from "../library.ts";
import { go, links } from "../routes.ts";
import { newDraft } from "../set/drafts.ts";
import { Share } from "../share.tsx";
import { useJob } from "../use-job.ts";
import { type Advice, AdviceView, following, highlightsOf } from "./advice.tsx";
import { marksOf } from "./judge.ts";
import { Replay } from "./replay.tsx";
import { gameNamed, marksFrom, nameOf } from "./saves.ts";
import { PlaySession } from "./session.ts";
import type { Sheet } from "./sheet.ts";
import { Controls, SheetBoard } from "./sheet-board.tsx";

function Timer({ session }: { session: PlaySession }): JSX.Element {
  const [hidden, setHidden] = useState(false);
  return (
    <button type="button" class="timer" onClick={() => setHidden(!hidden)} title="Show or hide the time">
      {hidden ? "Show time" : clock(session.seconds.value)}
    </button>
  );
}

function Solved({ session: { puzzle, seconds } }: { session: PlaySession }): JSX.Element {
  const next = useMemo(() => shippedPuzzles(puzzle.genre).find((other) => !gameNamed(nameOf(other))?.solved), [puzzle]);
  return (
    <Notice mood="good" title={`Solved in ${clock(seconds.value)}`}>
      <a class="button primary" href={next ? links.play(next) : links.genre(puzzle.genre.id)}>
        {next ? "Next puzzle" : "More puzzles"}
      </a>
    </Notice>
  );
}

export function PlayPage({ puzzle: opened }: { puzzle: Puzzle }): JSX.Element {
  const [session] = useState(() => new PlaySession(opened));
  const { puzzle, history } = session;
  const { genre, grid, attached } = puzzle;
  const [told, setTold] = useState<{ about: Sheet; advice: Advice } | undefined>(undefined);
  const [path, setPath] = useState<ExplainReport | undefined>(undefined);
  const job = useJob();
  const [sheet, solved] = [history.now, session.solved.value];
  const advice = told?.about === sheet ? told.advice : undefined;
  const highlights = useMemo(() => highlightsOf(puzzle, advice), [puzzle, advice]);
  useTitle(attached.title ?? genre.name);
  useEffect(() => session.start(), [session]);
  // On a phone the buttons lie below the grid, and advice is about the grid.
  useEffect(() => {
    if (advice) document.querySelector(".frame")?.scrollIntoView({ block: "nearest" });
  }, [advice]);

  const check = (): void =>
    job.start(async () => setTold({ about: history.now, advice: { judgement: await session.check() } }));
  const fileSoFar = (): string => textOf(puzzle.attach({ progress: Board.of(puzzle, marksOf(puzzle, sheet)) }));
  const makeNotes = (): void =>
    job.start(async (signal) => {
      const marks = marksFrom(puzzle, await inWorker(signal, (api) => api.notes(fileSoFar())));
      if (history.now === sheet) history.commit({ ...sheet, marks });
    });
  const hint = (): void => {
    if (advice && "hint" in advice && advice.hint.at) {
      if (advice.why) history.commit(following(puzzle, sheet, advice.hint));
      else setTold({ about: sheet, advice: { ...advice, why: true } });
      return;
    }
    job.start(async (signal) => {
      if ((await session.check()).status === "solved") return;
      const report = await inWorker(signal, (api) => api.hint(fileSoFar()));
      setTold({ about: sheet, advice: { hint: report, why: false } });
    });
  };
  const replay = (): void =>
    job.start(async (signal) => setPath(await inWorker(signal, (api) => api.explain(textOf(puzzle)))));

  return (
    <>
      <div class="heading">
        <div>
          <h1>{attached.title ?? genre.name}</h1>
          <p class="quiet">
            <a href={links.genre(genre.id)}>{genre.name}</a>
            {grid.size > 0 && ` · ${grid.width}×${grid.height}`}
            {attached.author && ` · by ${attached.author}`}
          </p>
        </div>
        <Timer session={session} />
      </div>
      {path ? (
        <Replay puzzle={puzzle} path={path} onClose={() => setPath(undefined)} />
      ) : (
        <div class="workspace">
          <SheetBoard puzzle={puzzle} history={history} highlights={highlights} solved={solved}>
            <label>
              Your answer
              <input
                inputMode="decimal"
                value={sheet.reply}
                onInput={(event) => history.commit({ ...sheet, reply: event.currentTarget.value })}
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
              {advice && !solved && <Button icon="close" label="Dismiss" onClick={() => setTold(undefined)} />}
              {job.error && <Notice mood="bad" title={job.error} />}
              {solved ? (
                <Solved session={session} />
              ) : (
                advice && <AdviceView puzzle={puzzle} advice={advice} onNext={hint} onNotes={makeNotes} />
              )}
            </div>
            <section class="panel">
              <h2>Rules</h2>
              <Rules genre={genre} />
              <Controls puzzle={puzzle} />
            </section>
            <div class="toolbar start">
              <Button onClick={session.clear}>Clear</Button>
              {!genre.gridless && <Button onClick={replay}>Replay the solution</Button>}
              <Button onClick={() => go(links.draft(newDraft(puzzle)))}>Edit a copy</Button>
              <Share puzzle={puzzle} />
            </div>
          </div>
        </div>
      )}
    </>
  );
}
