import { type JSX, render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { InputError } from "../../base/errors.ts";
import type { SiteData } from "../../collection/site-data.ts";
import { Notice } from "../controls.tsx";
import { Failure } from "../failure.tsx";
import { loadPlugins } from "../plugins.ts";
import { links, route } from "../routes.ts";
import { storageTrouble, TROUBLES } from "../store/storage.ts";
import { techniquesPart } from "../techniques/part.ts";
import { restoreTheme, ThemeButton } from "../theme.tsx";
import { within } from "../within.tsx";
import { ChapterPage } from "./chapter-page.tsx";
import { FrontPage } from "./front-page.tsx";
import { LinkedPuzzlePage, PuzzlePage } from "./puzzle-page.tsx";
import { fetchSite, slotsOf } from "./site.ts";

interface PageProps {
  readonly site: SiteData;
  readonly parts: readonly string[];
}

function Routed({ site, parts: [section, name = "", number] }: PageProps): JSX.Element {
  const chapter = section === "genre" ? site.chapters.find(({ slug }) => slug === name) : undefined;
  useLayoutEffect(() => {
    document.title = [chapter && [chapter.title, number].join(" ").trim(), site.title].filter(Boolean).join(" · ");
  }, []);
  if (section === "play") return <LinkedPuzzlePage site={site} payload={name} />;
  if (section === "technique") return within(techniquesPart, (part) => <part.TechniquesPage name={name} />);
  if (section !== "genre") return <FrontPage site={site} />;
  if (chapter && !number) return <ChapterPage site={site} chapter={chapter} />;
  const slot = chapter && slotsOf(chapter)[Number(number) - 1];
  if (!slot) throw new InputError("The collection has no such page. It may have changed since this link was made.");
  return <PuzzlePage site={site} slot={slot} />;
}

function Page(props: PageProps): JSX.Element {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => scrollTo(0, 0), []);
  useLayoutEffect(() => void (props.parts[0] === "technique" && techniquesPart.preload()), []);
  return error ? <Failure error={error} /> : <Routed {...props} />;
}

function App({ site }: { site: SiteData }): JSX.Element {
  const [parts, trouble] = [route.value, storageTrouble.value];
  return (
    <>
      <header class="top">
        <a class="brand" href={links.home}>
          {site.title}
        </a>
        <ThemeButton />
      </header>
      <main>
        {trouble && (
          <div class="banner" role="alert">
            <Notice mood="bad" title={TROUBLES[trouble]} />
          </div>
        )}
        <Page key={parts.join("/")} site={site} parts={parts} />
      </main>
    </>
  );
}

restoreTheme();
render(
  await Promise.all([fetchSite(), loadPlugins()]).then(
    ([site]) => <App site={site} />,
    (error: unknown) => <Failure error={error} />,
  ),
  document.getElementById("app") ?? document.body,
);
