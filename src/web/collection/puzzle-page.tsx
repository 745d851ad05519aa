import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SiteData } from "../../collection/site-data.ts";
import { readPayload } from "../../formats/link.ts";
import { allGenres } from "../genres.ts";
import { PassageView } from "../passage-view.tsx";
import { nameOf } from "../play/games.ts";
import { Player } from "../play/player.tsx";
import { links } from "../routes.ts";
import { gameNameOf, isSolved, linkTo, puzzleIn, type Slot, slotsOf, titleOf } from "./site.ts";

export function PuzzlePage({ site, slot }: { site: SiteData; slot: Slot }): JSX.Element {
  const { chapter, index } = slot;
  const { caption, isVariant } = chapter.puzzles[index];
  const puzzle = useMemo(() => puzzleIn(slot), [chapter, index]);
  const onward = (): [string, string] => {
    const next = slotsOf(chapter).find((other) => other.index > index && !isSolved(other));
    const after = site.chapters[site.chapters.indexOf(chapter) + 1];
    if (next) return ["Next puzzle", linkTo(next)];
    return after ? ["Next genre", links.genre(after.slug)] : ["Contents", links.home];
  };
  return (
    <Player
      puzzle={puzzle}
      title={titleOf(slot)}
      parent={[chapter.title, links.genre(chapter.slug)]}
      onward={onward}
      caption={<PassageView passage={caption} />}
      rules={chapter.hasOwnWording && !isVariant ? <PassageView passage={chapter.rules} /> : undefined}
    />
  );
}

/** What a QR code opens. One from an earlier printing may hold a puzzle that the collection no longer has. */
export function LinkedPuzzlePage({ site, payload }: { site: SiteData; payload: string }): JSX.Element {
  const [puzzle, slot] = useMemo(() => {
    const read = readPayload(payload, allGenres());
    const name = nameOf(read);
    return [read, site.chapters.flatMap(slotsOf).find((each) => gameNameOf(each) === name)] as const;
  }, [payload]);
  if (slot) return <PuzzlePage site={site} slot={slot} />;
  const title = puzzle.attached.title ?? puzzle.genre.name;
  return (
    <Player puzzle={puzzle} title={title} parent={[site.title, links.home]} onward={() => ["Contents", links.home]} />
  );
}
