import { type JSX, render } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { plainMessage } from "../base/errors.ts";
import { findGenre } from "../formats/genre-file.ts";
import { readPayload } from "../formats/link.ts";
import { Notice } from "./controls.tsx";
import { Gallery } from "./gallery/gallery.tsx";
import { GenrePage } from "./gallery/genre-page.tsx";
import { allGenres, offerPlugins, plugins } from "./genres.ts";
import { loadLibrary } from "./library.ts";
import { onDemand, secondPart } from "./on-demand.ts";
import { PlayPage } from "./play/play-page.tsx";
import { links, route } from "./routes.ts";
import { StorageWarning } from "./store/backup-panel.tsx";
import { restoreTheme, ThemeButton } from "./theme.tsx";

function pageAt([section, name]: readonly string[]): JSX.Element {
  if (section === "genre") return <GenrePage genre={findGenre(name ?? "", allGenres())} />;
  if (section === "play") return <PlayPage puzzle={readPayload(name ?? "", allGenres())} />;
  if (section !== "set") return <Gallery />;
  const part = secondPart.value;
  if (part instanceof Error) throw part;
  if (!part) return <progress aria-label="Loading the editor" />;
  return name ? <part.SetPage id={name} /> : <part.DraftsPage />;
}

const Routed = ({ parts }: { parts: readonly string[] }): JSX.Element => pageAt(parts);

function Page({ parts }: { parts: readonly string[] }): JSX.Element {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => scrollTo(0, 0), []);
  // Without a service worker, a tab can get its own version's scripts only while the server still has them.
  useEffect(() => void (parts[0] && onDemand().catch(() => undefined)), []);
  if (!error) return <Routed parts={parts} />;
  return (
    <div class="narrow" role="alert">
      <h1>This cannot be opened</h1>
      <Notice mood="bad" title={plainMessage(error)} />
      <p>
        <a href={links.home}>Go to the puzzles</a>
      </p>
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
        <Page key={`${parts.join("/")} ${plugins.value.length}`} parts={parts} />
      </main>
    </>
  );
}

restoreTheme();
await Promise.all([offerPlugins(), loadLibrary()]);
render(<App />, document.getElementById("app") ?? document.body);
// Without a secure origin there is no service worker, and the site simply needs its server.
void navigator.serviceWorker?.register("offline.js").catch(() => undefined);
