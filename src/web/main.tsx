import { type JSX, render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Failure } from "./failure.tsx";
import { Gallery, hasOwnCards } from "./gallery/gallery.tsx";
import { loadLibrary } from "./gallery/shipped-files.ts";
import { editorPart, playerPart } from "./parts.ts";
import { offerPlugins, plugins } from "./plugins.ts";
import { links, route } from "./routes.ts";
import { StorageWarning } from "./store/backup-panel.tsx";
import { techniquesPart } from "./techniques/part.ts";
import { restoreTheme, ThemeButton } from "./theme.tsx";
import { within } from "./within.tsx";

const PLAYER_SECTIONS = ["genre", "my-genre", "rules", "play"];
const PARTS = [playerPart, editorPart, techniquesPart];

function Routed({ parts: [section, name = ""] }: { parts: readonly string[] }): JSX.Element {
  if (section === "set") return within(editorPart, (part) => (name ? <part.SetPage id={name} /> : <part.DraftsPage />));
  if (section === "technique") return within(techniquesPart, (part) => <part.TechniquesPage name={name} />);
  if (!PLAYER_SECTIONS.includes(section)) return <Gallery />;
  return within(playerPart, (part) => <part.PlayerPage section={section} name={name} />);
}

function Page({ parts }: { parts: readonly string[] }): JSX.Element {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => scrollTo(0, 0), []);
  // Without a service worker, a tab can get its own version's scripts only while the server still has them.
  useLayoutEffect(() => void (parts[0] && Promise.all(PARTS.map((part) => part.preload()))), []);
  return error ? <Failure error={error} /> : <Routed parts={parts} />;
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
if (route.value[0]) void editorPart.preload();
// What is in view from the start is waited for, so that nothing jumps.
const isPlayerNeeded = (): boolean => PLAYER_SECTIONS.includes(route.value[0]) || hasOwnCards();
await Promise.all([offerPlugins(), loadLibrary(), isPlayerNeeded() && playerPart.preload()]);
render(<App />, document.getElementById("app") ?? document.body);
// Without a secure origin there is no service worker, and the site simply needs its server.
void navigator.serviceWorker?.register("offline.js").catch(() => undefined);
