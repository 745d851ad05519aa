import type { JSX } from "preact";
import { useErrorBoundary, useMemo, useState } from "preact/hooks";
import { plainMessage } from "../../base/errors.ts";
import { readPayload } from "../../formats/link.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button } from "../controls.tsx";
import { allGenres } from "../genres.ts";
import { playLink } from "../puzzle-links.ts";
import type { Game } from "../store/saved-games.ts";
import { GameLink } from "./game-link.tsx";

export function PuzzleCard({ puzzle, withGenre }: { puzzle: Puzzle; withGenre?: boolean }): JSX.Element {
  const { attached, genre } = puzzle;
  const link = useMemo(() => playLink(puzzle), [puzzle]);
  const namesGenre = (withGenre || genre.source?.isShipped === false) && attached.title;
  return (
    <GameLink
      puzzle={puzzle}
      href={link}
      title={attached.title ?? genre.name}
      subtitle={namesGenre ? genre.name : undefined}
    />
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
