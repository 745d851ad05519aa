import type { JSX } from "preact";
import { counted, listed } from "../../base/words.ts";
import { totalPoints } from "../../contest/contest.ts";
import type { ContestView, VisitorView } from "../../contest/views.ts";
import { PassageView } from "../passage-view.tsx";
import { Account } from "./account.tsx";
import { KeyForm, Standing } from "./key-form.tsx";
import { AllNotices } from "./notices.tsx";
import { Table, useContestTitle } from "./parts.tsx";
import { SignIn } from "./sign-in.tsx";
import { isRunning, puzzles } from "./state.ts";
import { moment } from "./times.ts";

export function Booklet({ kind, children }: { kind: string; children: string }): JSX.Element {
  const link = (paper: string, text: string): JSX.Element => (
    <a href={`booklets/${kind}.pdf?paper=${paper}`} download={`${kind}.pdf`} aria-label={`${children}, ${text}`}>
      {text}
    </a>
  );
  return (
    <li>
      {children}: {link("a4", "A4")} or {link("letter", "Letter")}
    </li>
  );
}

function Booklets({ view: { you, phase, password } }: { view: ContestView }): JSX.Element {
  return (
    <section class="panel">
      <h2>Booklets</h2>
      <ul class="rules">
        <Booklet kind="instructions">Instructions</Booklet>
        {(you || phase === "over") && <Booklet kind="puzzles">Puzzles</Booklet>}
        {phase === "over" && <Booklet kind="solutions">Solutions</Booklet>}
      </ul>
      {password ? (
        <p>
          The puzzles' password is <code class="password">{password}</code>
        </p>
      ) : (
        <p class="quiet">
          {you ? "Download the puzzles now." : "Sign in to download the puzzles."} Start gives you their password.
        </p>
      )}
    </section>
  );
}

function Terms({ view }: { view: ContestView }): JSX.Element {
  const { minutes, ladder, bonus, bonusCounts } = view;
  const steps = listed(ladder.map((_, i) => i + 1));
  return (
    <section class="panel">
      <h2>How it works</h2>
      <ul class="rules">
        <li>
          Start when you like, from {moment(view.opens)} to {moment(view.closes)}. You then have{" "}
          {counted(minutes, "minute")}, or until it closes if that is sooner.
        </li>
        <li>Solve on paper or on screen, and send each puzzle's answer key. You see at once whether it is right.</li>
        {ladder.at(-1) !== 100 && (
          <li>
            After {steps} wrong {ladder.length > 1 ? "keys" : "key"} a puzzle is worth{" "}
            {listed(ladder.map((step) => `${step}%`))} of its points.
          </li>
        )}
        {bonus > 0 && (
          <li>
            Finish every puzzle, and each {bonusCounts === "minutes" && "whole "}minute left earns{" "}
            {counted(bonus, "point")}
            {bonusCounts === "seconds" && ", counted to the second"}.
          </li>
        )}
      </ul>
    </section>
  );
}

function PuzzleList({ view }: { view: ContestView }): JSX.Element {
  const shown = puzzles.value;
  if (!shown)
    return (
      <Table label="Points" head={["#", "Genre", "Points"]}>
        {view.puzzles.map(({ number, name, points, voided }) => (
          <tr key={number}>
            <td>{number}</td>
            <td>{name}</td>
            <td>{voided ? "void" : points}</td>
          </tr>
        ))}
      </Table>
    );
  return (
    <ol class="entries">
      {view.puzzles.map((listing, i) => (
        <li key={listing.number}>
          <div>
            <a href={`#/puzzle/${listing.number}`}>
              {listing.number}. {listing.name}
            </a>
            <Standing listing={listing} result={view.you?.results[i]} />
          </div>
          <KeyForm view={view} puzzle={shown[i]} />
        </li>
      ))}
    </ol>
  );
}

export function HomePage({ view }: { view: VisitorView }): JSX.Element {
  const { title, author, formattedIntroduction, you } = view;
  const points = totalPoints(view.puzzles.filter(({ voided }) => !voided));
  const hasBegun = you?.started !== undefined;
  useContestTitle(title);
  return (
    <>
      <div class={hasBegun ? "heading" : "hero"}>
        <h1>{title}</h1>
        {!hasBegun && author && <p>by {author}</p>}
        {!hasBegun && <PassageView passage={formattedIntroduction} />}
      </div>
      <div class="columns">
        {you ? <Account view={view} you={you} /> : <SignIn view={view} />}
        <div class="side">
          {!hasBegun && <Terms view={view} />}
          <Booklets view={view} />
          <AllNotices notices={view.notices} />
        </div>
      </div>
      <h2>
        {counted(view.puzzles.length, "puzzle")}, {counted(points, "point")}
      </h2>
      {isRunning.value && <p class="quiet">Type a key from paper, or open a puzzle to solve it on screen.</p>}
      <PuzzleList view={view} />
    </>
  );
}
