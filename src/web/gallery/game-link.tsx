import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { clock } from "../controls.tsx";
import { nameOf } from "../play/games.ts";
import { sheetFrom } from "../play/saved-sheet.ts";
import { sheetPicture } from "../play/sheet-picture.ts";
import { type Game, gameNamed } from "../store/saved-games.ts";
import { Thumbnail } from "./thumbnail.tsx";

function sayState(game: Game | undefined): string {
  if (!game) return "New";
  if (game.record === undefined) return `Started, ${clock(game.seconds)}`;
  return `✓ Solved in ${clock(game.record)}${game.solved ? "" : ", and started again"}`;
}

interface GameLinkProps {
  readonly puzzle: Puzzle;
  readonly href: string;
  readonly title: string;
  readonly subtitle?: string;
}

/** A card that shows how far a puzzle has been played. */
export function GameLink({ puzzle, href, title, subtitle }: GameLinkProps): JSX.Element {
  const { grid } = puzzle;
  const game = gameNamed(useMemo(() => nameOf(puzzle), [puzzle]));
  const picture = useMemo(
    () => game?.sheet && sheetPicture(puzzle, sheetFrom(puzzle, game.sheet)),
    [puzzle, game?.savedAt],
  );
  return (
    <a class={game?.record === undefined ? "card" : "card solved"} href={href}>
      <Thumbnail puzzle={puzzle} picture={picture} partial />
      <strong>{title}</strong>
      {subtitle && <span class="quiet">{subtitle}</span>}
      <span class="quiet">
        {grid.size > 0 && `${grid.width}×${grid.height} · `}
        {sayState(game)}
      </span>
    </a>
  );
}
