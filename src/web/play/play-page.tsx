import type { JSX } from "preact";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button, useTitle } from "../controls.tsx";
import { shippedPuzzles } from "../library.ts";
import { genreLink, playLink } from "../puzzle-links.ts";
import { go, links } from "../routes.ts";
import { draftOf } from "../set/draft.ts";
import { newDraft } from "../set/drafts.ts";
import { Share } from "../share.tsx";
import { gameNamed } from "../store/saved-games.ts";
import { nameOf } from "./games.ts";
import { Player } from "./player.tsx";

export function PlayPage({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const title = puzzle.attached.title ?? puzzle.genre.name;
  useTitle(title);
  const onward = (): [string, string] => {
    const next = shippedPuzzles(puzzle.genre).find((other) => gameNamed(nameOf(other))?.record === undefined);
    return next ? ["Next puzzle", playLink(next)] : ["More puzzles", genreLink(puzzle)];
  };
  return (
    <Player puzzle={puzzle} title={title} parent={[puzzle.genre.name, genreLink(puzzle)]} onward={onward} canReplay>
      <Button once onClick={() => go(links.draft(newDraft(draftOf(puzzle))))}>
        Edit a copy
      </Button>
      <Share puzzle={puzzle} />
    </Player>
  );
}
