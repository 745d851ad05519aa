import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../base/words.ts";
import type { SiteChapter, SiteData } from "../../collection/site-data.ts";
import { Thumbnail } from "../gallery/thumbnail.tsx";
import { PassageView } from "../passage-view.tsx";
import { links } from "../routes.ts";
import { isSolved, puzzleIn, slotsOf } from "./site.ts";

function ChapterCard({ chapter }: { chapter: SiteChapter }): JSX.Element {
  const slots = slotsOf(chapter);
  const first = useMemo(() => puzzleIn(slots[0]), [chapter]);
  const solved = slots.filter(isSolved).length;
  return (
    <a class={solved === slots.length ? "card solved" : "card"} href={links.genre(chapter.slug)}>
      <Thumbnail puzzle={first} />
      <strong>{[chapter.heading, ...chapter.signs].join(" ")}</strong>
      {chapter.date && <span class="quiet">{chapter.date}</span>}
      <span class="quiet">{solved > 0 ? `${solved} of ${slots.length} solved` : counted(slots.length, "puzzle")}</span>
    </a>
  );
}

export function FrontPage({ site }: { site: SiteData }): JSX.Element {
  const { title, subtitle, author, version, picture, introduction, chapters, marks } = site;
  const credit = [author && `by ${author}`, version && `Version ${version}`].filter(Boolean).join(" · ");
  return (
    <>
      <div class="front">
        <div class="hero">
          <h1>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
          {credit && <p>{credit}</p>}
        </div>
        {picture && <img src={picture} alt="" />}
      </div>
      <PassageView passage={introduction} />
      <h2>Contents</h2>
      <ul class="cards">
        {chapters.map((chapter) => (
          <li key={chapter.slug}>
            <ChapterCard chapter={chapter} />
          </li>
        ))}
      </ul>
      {marks.length > 0 && (
        <dl class="legend">
          {marks.map(({ sign, meaning }) => (
            <Fragment key={sign}>
              <dt>{sign}</dt>
              <dd>
                <PassageView passage={meaning} />
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
      <p class="quiet">
        Your progress is kept in this browser. Made with Gridwright (<a href="licences.txt">licences</a>).
      </p>
    </>
  );
}
