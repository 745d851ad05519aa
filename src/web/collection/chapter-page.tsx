import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SiteChapter, SiteData, SiteFigure } from "../../collection/site-data.ts";
import { SceneView } from "../board/scene-view.tsx";
import { GameLink } from "../gallery/game-link.tsx";
import { PassageView } from "../passage-view.tsx";
import { links } from "../routes.ts";
import { linkTo, puzzleIn, slotsOf, titleOf } from "./site.ts";

function Figures({ figures }: { figures: readonly SiteFigure[] }): JSX.Element | null {
  if (figures.length === 0) return null;
  return (
    <div class="figures">
      {figures.map(({ scene, title, label, caption }, i) => (
        <figure key={i}>
          <strong class={label}>{title}</strong>
          <SceneView scene={scene} label={title} />
          <figcaption>
            <PassageView passage={caption} />
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

export function ChapterPage({ site, chapter }: { site: SiteData; chapter: SiteChapter }): JSX.Element {
  const slots = slotsOf(chapter);
  const puzzles = useMemo(() => slots.map(puzzleIn), [chapter]);
  const [before, after] = [-1, 1].map((step) => site.chapters[site.chapters.indexOf(chapter) + step]);
  return (
    <>
      <div class="heading">
        <div>
          <h1>{chapter.heading}</h1>
          <p class="quiet">
            {[chapter.date, chapter.inventor && `Inventor: ${chapter.inventor}`].filter(Boolean).join(" · ")}
          </p>
        </div>
      </div>
      <PassageView passage={chapter.commentary} />
      <div class="columns">
        <section class="panel">
          <h2>Rules</h2>
          <PassageView passage={chapter.rules} />
          <Figures figures={chapter.illustrations} />
        </section>
        {chapter.example.length > 0 && (
          <section class="panel" aria-label="Example">
            <Figures figures={chapter.example} />
          </section>
        )}
      </div>
      <h2>Puzzles</h2>
      <ul class="cards">
        {slots.map((slot, i) => (
          <li key={i}>
            <GameLink
              puzzle={puzzles[i]}
              href={linkTo(slot)}
              title={titleOf(slot)}
              subtitle={chapter.puzzles[i].isVariant ? puzzles[i].genre.name : undefined}
            />
          </li>
        ))}
      </ul>
      <nav class="turning" aria-label="Other genres">
        <a href={before ? links.genre(before.slug) : links.home}>← {before?.heading ?? "Contents"}</a>
        {after && <a href={links.genre(after.slug)}>{after.heading} →</a>}
      </nav>
    </>
  );
}
