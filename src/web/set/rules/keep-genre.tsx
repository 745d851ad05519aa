import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plainMessage } from "../../../base/errors.ts";
import { readGenres } from "../../../formats/puzzle-file.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { Button, Notice } from "../../controls.tsx";
import { allGenres } from "../../genres.ts";
import { downloadGenre, ownIdOf, textToKeep } from "../../own/genre-file.ts";
import { sayKeep } from "../../own/genre-pages.tsx";
import { keepGenre } from "../../own/kept-genres.ts";
import { links } from "../../routes.ts";

interface KeepProps {
  readonly puzzle: Puzzle;
  /** Then the puzzle becomes the genre's example. */
  readonly isUnique: boolean;
}

export function KeepGenre({ puzzle, isUnique }: KeepProps): JSX.Element {
  const { genre } = puzzle;
  const [outcome, setOutcome] = useState<{ of: Puzzle; kept?: string; fault?: string } | undefined>(undefined);
  const withFile = (use: (text: string) => string | undefined) => (): void => {
    try {
      const text = textToKeep(genre, isUnique ? puzzle : undefined);
      readGenres(text, allGenres());
      setOutcome({ of: puzzle, kept: use(text) });
    } catch (error) {
      setOutcome({ of: puzzle, fault: plainMessage(error) });
    }
  };
  const { kept, fault } = outcome?.of === puzzle ? outcome : {};
  return (
    <>
      <div class="toolbar start">
        <Button once onClick={withFile(keepGenre)}>
          {sayKeep(ownIdOf(genre))}
        </Button>
        <Button once onClick={withFile((text) => void downloadGenre(ownIdOf(genre), text))}>
          Download the genre file
        </Button>
      </div>
      <p class="quiet">
        {isUnique
          ? "This puzzle will be its example."
          : "Once this puzzle has exactly one solution, it can be the example."}
      </p>
      <div role="status">
        {fault && <Notice mood="bad" title={fault} />}
        {kept && (
          <Notice mood="good" title="Kept among your genres">
            <a href={links.keptGenre(kept)}>Go to {genre.name}</a>
          </Notice>
        )}
      </div>
    </>
  );
}
