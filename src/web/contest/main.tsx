import { type JSX, render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { messageOf } from "../../base/words.ts";
import type { VisitorView } from "../../contest/views.ts";
import { Notice } from "../controls.tsx";
import { offerPlugins, plugins } from "../plugins.ts";
import { route } from "../routes.ts";
import { restoreTheme, ThemeButton } from "../theme.tsx";
import { HomePage } from "./home-page.tsx";
import { News } from "./notices.tsx";
import { OrganiserPage } from "./organiser/organiser-page.tsx";
import { PuzzlePage } from "./puzzle-page.tsx";
import { RankingPage } from "./ranking-page.tsx";
import { contest, isRunning, keepUp, now, refresh } from "./state.ts";
import { duration } from "./times.ts";

const LAST_MINUTES = 5 * 60_000;

function Countdown(): JSX.Element | null {
  const left = (contest.value?.you?.ends ?? 0) - now.value;
  if (!isRunning.value) return null;
  return (
    <span class={left < LAST_MINUTES ? "countdown short" : "countdown"} role="timer" aria-label="Time left">
      {duration(left)}
    </span>
  );
}

const isList = ([section]: readonly string[]): boolean => !["organiser", "ranking", "puzzle"].includes(section);

/** How far the list of puzzles was last scrolled. */
let placeInList = 0;
history.scrollRestoration = "manual";
addEventListener("scroll", () => {
  if (isList(route.value)) placeInList = scrollY;
});

function Page({ parts, view }: { parts: readonly string[]; view: VisitorView }): JSX.Element {
  const [error] = useErrorBoundary();
  const [section, name] = parts;
  useLayoutEffect(() => scrollTo(0, isList(parts) ? placeInList : 0), []);
  if (error) return <Notice mood="bad" title={`This page cannot be shown: ${messageOf(error)}`} />;
  if (section === "organiser") return <OrganiserPage view={view} tab={name} />;
  if (section === "ranking") return <RankingPage view={view} />;
  return section === "puzzle" ? <PuzzlePage view={view} number={Number(name)} /> : <HomePage view={view} />;
}

function App(): JSX.Element {
  const [parts, view] = [route.value, contest.value];
  const link = (href: string, text: string, isHere: boolean): JSX.Element => (
    <a href={href} aria-current={isHere ? "true" : undefined}>
      {text}
    </a>
  );
  return (
    <>
      <header class="top">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="26" height="26" />
          <span>{view?.title ?? "Contest"}</span>
        </a>
        <Countdown />
        <nav aria-label="Main">
          {link("#/", "Contest", parts[0] !== "ranking" && parts[0] !== "organiser")}
          {link("#/ranking", "Ranking", parts[0] === "ranking")}
        </nav>
        <ThemeButton />
      </header>
      <main>
        {view && <Page key={`${parts.join("/")} ${view.you?.id} ${plugins.value.length}`} parts={parts} view={view} />}
        <News notices={parts[0] === "organiser" ? [] : (view?.notices ?? [])} />
      </main>
    </>
  );
}

restoreTheme();
await Promise.all([offerPlugins(), refresh()]);
keepUp();
render(<App />, document.getElementById("app") ?? document.body);
