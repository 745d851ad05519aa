import { type JSX, render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { readPayload } from "../formats/link.ts";
import { findGenre } from "../formats/puzzle-file.ts";
import { messageOf } from "../puzzle/words.ts";
import { Button, Notice } from "./controls.tsx";
import { Gallery } from "./gallery/gallery.tsx";
import { GenrePage } from "./gallery/genre-page.tsx";
import { allGenres, loadPlugins } from "./genres.ts";
import { loadLibrary } from "./library.ts";
import { PlayPage } from "./play/play-page.tsx";
import { forgetSolved } from "./play/saves.ts";
import { links, route } from "./routes.ts";
import { DraftsPage } from "./set/drafts-page.tsx";
import { SetPage } from "./set/set-page.tsx";
import { storageTrouble } from "./storage.ts";
import { restoreTheme, ThemeButton } from "./theme.tsx";

function pageAt([section, name]: readonly string[]): JSX.Element {
  if (section === "genre") return <GenrePage genre={findGenre(name ?? "", allGenres())} />;
  if (section === "play") return <PlayPage puzzle={readPayload(name ?? "", allGenres())} />;
  if (section === "set") return name ? <SetPage id={name} /> : <DraftsPage />;
  return <Gallery />;
}

const Routed = ({ parts }: { parts: readonly string[] }): JSX.Element => pageAt(parts);

function Page({ parts }: { parts: readonly string[] }): JSX.Element {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => scrollTo(0, 0), []);
  if (!error) return <Routed parts={parts} />;
  return (
    <div class="narrow" role="alert">
      <h1>This cannot be opened</h1>
      <Notice mood="bad" title={messageOf(error)} />
      <p>
        <a href={links.home}>Go to the puzzles</a>
      </p>
    </div>
  );
}

function StorageWarning(): JSX.Element | null {
  if (!storageTrouble.value) return null;
  const makeRoom = (): void => {
    storageTrouble.value =
      forgetSolved() > 0
        ? undefined
        : "There are no solved puzzles to forget. Save some drafts as files, and delete them here.";
  };
  return (
    <div class="banner" role="alert">
      <Notice mood="bad" title={storageTrouble.value}>
        {storageTrouble.value.includes("is full") && (
          <Button onClick={makeRoom}>Forget the answers of solved puzzles</Button>
        )}
      </Notice>
    </div>
  );
}

function App(): JSX.Element {
  const parts = route.value;
  const isSetting = parts[0] === "set";
  return (
    <>
      <header class="top">
        <a class="brand" href={links.home}>
          <img src="icon.svg" alt="" width="26" height="26" />
          Gridwright
        </a>
        <nav aria-label="Main">
          <a href={links.home} aria-current={isSetting ? undefined : "true"}>
            Play
          </a>
          <a href={links.drafts} aria-current={isSetting ? "true" : undefined}>
            Set
          </a>
        </nav>
        <ThemeButton />
      </header>
      <main>
        <StorageWarning />
        <Page key={parts.join("/")} parts={parts} />
      </main>
    </>
  );
}

restoreTheme();
await Promise.all([loadPlugins(), loadLibrary()]);
render(<App />, document.getElementById("app") ?? document.body);
// Without a secure origin there is no service worker, and the site simply needs its server.
void navigator.serviceWorker?.register("offline.js").catch(() => undefined);
