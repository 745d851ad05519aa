import { type JSX, render } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import type { ContestView } from "../../contest/views.ts";
import { messageOf } from "../../puzzle/words.ts";
import { Button, Notice } from "../controls.tsx";
import { offerPlugins, plugins } from "../genres.ts";
import { route } from "../routes.ts";
import { storageTrouble, TROUBLES } from "../store/storage.ts";
import { restoreTheme, ThemeButton } from "../theme.tsx";
import { HomePage } from "./home-page.tsx";
import { OrganiserPage } from "./organiser-page.tsx";
import { duration, stamp } from "./parts.tsx";
import { PuzzlePage } from "./puzzle-page.tsx";
import { RankingPage } from "./ranking-page.tsx";
import { contest, isCutOff, isRunning, keepUp, now, refresh } from "./state.ts";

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

function Notices({ notices }: Pick<ContestView, "notices">): JSX.Element {
  // What comes while the page is open stays in view until it has been read.
  const [read, setRead] = useState(notices.length);
  const hasNews = notices.length > read;
  return (
    <div class={hasNews ? "notices news" : "notices"} role="status">
      {isCutOff.value && <Notice mood="bad" title="The server is not answering. This page keeps trying." />}
      {storageTrouble.value && <Notice mood="bad" title={TROUBLES[storageTrouble.value]} />}
      {notices.length > 0 && (
        <Notice mood="plain" title="From the organiser">
          {notices.toReversed().map(({ at, text }) => (
            <p key={at} class="prose">
              <span class="quiet">{stamp(at)}</span> {text}
            </p>
          ))}
          {hasNews && <Button onClick={() => setRead(notices.length)}>I have read it</Button>}
        </Notice>
      )}
    </div>
  );
}

function Page({ parts: [section, name], view }: { parts: readonly string[]; view: ContestView }): JSX.Element {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => scrollTo(0, 0), []);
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
        <Notices notices={view?.notices ?? []} />
        {view && <Page key={`${parts.join("/")} ${view.you?.id} ${plugins.value.length}`} parts={parts} view={view} />}
      </main>
    </>
  );
}

restoreTheme();
await Promise.all([offerPlugins(), refresh()]);
keepUp();
render(<App />, document.getElementById("app") ?? document.body);
