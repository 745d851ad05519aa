import type { JSX } from "preact";
import { useErrorBoundary, useMemo, useState } from "preact/hooks";
import { plainMessage } from "../../base/errors.ts";
import { readPayload } from "../../formats/link.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button, clock } from "../controls.tsx";
import { allGenres } from "../genres.ts";
import { nameOf } from "../play/games.ts";
import { sheetFrom } from "../play/saved-sheet.ts";
import { sheetPicture } from "../play/sheet-picture.ts";
import { playLink } from "../puzzle-links.ts";
import { type Game, gameNamed } from "../store/saved-games.ts";
import { Thumbnail } from "./thumbnail.tsx";

function sayState(game: Game | undefined): string {
  if (!game) return "New";
  if (game.record === undefined) return `Started, ${clock(game.seconds)}`;
  return `✓ Solved in ${clock(game.record)}${game.solved ? "" : ", and started again"}`;
}

export function PuzzleCard({ puzzle, withGenre }: { puzzle: Puzzle; withGenre?: boolean }): JSX.Element {
  const { grid, attached, genre } = puzzle;
  const [name, link] = useMemo(() => [nameOf(puzzle), playLink(puzzle)], [puzzle]);
  const game = gameNamed(name);
  const picture = useMemo(
    () => game?.sheet && sheetPicture(puzzle, sheetFrom(puzzle, game.sheet)),
    [puzzle, game?.savedAt],
  );
  return (
    <a class={game?.record === undefined ? "card" : "card solved"} href={link}>
      <Thumbnail puzzle={puzzle} picture={picture} partial />
      <strong>{attached.title ?? genre.name}</strong>
      {(withGenre || genre.source?.isShipped === false) && attached.title && <span class="quiet">{genre.name}</span>}
      <span class="quiet">
        {grid.size > 0 && `${grid.width}×${grid.height} · `}
        {sayState(game)}
      </span>
    </a>
  );
}

function GameCard({ payload, withGenre }: { payload: string; withGenre?: boolean }): JSX.Element {
  const [error] = useErrorBoundary();
  if (error) return <p class="card quiet">This game is kept, but cannot be opened. {plainMessage(error)}</p>;
  return <PayloadCard payload={payload} withGenre={withGenre} />;
}

function PayloadCard({ payload, withGenre }: { payload: string; withGenre?: boolean }): JSX.Element {
  return <PuzzleCard puzzle={useMemo(() => readPayload(payload, allGenres()), [payload])} withGenre={withGenre} />;
}

interface GamesProps {
  readonly title: string;
  readonly games: readonly { name: string; value: Game }[];
  /** How many to show before more are asked for. */
  readonly most: number;
  readonly withGenre?: boolean;
}

export function Games({ title, games, most, withGenre }: GamesProps): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  if (games.length === 0) return null;
  const shown = showsAll ? games : games.slice(0, most);
  return (
    <section>
      <h2>{title}</h2>
      <ul class="cards">
        {shown.map(({ name, value }) => (
          <li key={name}>
            <GameCard payload={value.payload} withGenre={withGenre} />
          </li>
        ))}
      </ul>
      {shown.length < games.length && (
        <p>
          <Button onClick={() => setShowsAll(true)}>{`Show all ${games.length}`}</Button>
        </p>
      )}
    </section>
  );
}
