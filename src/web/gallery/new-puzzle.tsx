import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../base/words.ts";
import { DIFFICULTIES, type Difficulty } from "../../explain/rating.ts";
import { rulesKey } from "../../formats/genre-file.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { usualSide, usualSymmetry } from "../../puzzle/recipe.ts";
import { Button, Notice, StopButton } from "../controls.tsx";
import { CheckField } from "../fields.tsx";
import { generated } from "../making/generate.ts";
import { keepPuzzle } from "../play/games.ts";
import { playLink } from "../puzzle-links.ts";
import { go } from "../routes.ts";
import { useJob } from "../use-job.ts";

const SIDES_OFFERED = [5, 6, 7, 8, 9, 10, 12, 14, 15];

interface Settings {
  readonly side: number;
  readonly difficulty: Difficulty;
  readonly isSymmetric: boolean;
}

/** By rules. Whoever comes back from a puzzle finds the settings for which the next is ready. */
const lastAskedFor = new Map<string, Settings>();

export function NewPuzzle({ genre }: { genre: Genre }): JSX.Element {
  const [settings, setSettings] = useState<Settings>(
    () => lastAskedFor.get(rulesKey(genre)) ?? { side: usualSide(genre), difficulty: "medium", isSymmetric: true },
  );
  const { side, difficulty, isSymmetric } = settings;
  const job = useJob();
  const change = (part: Partial<Settings>): void => {
    // A puzzle of the settings before must not open under these.
    job.cancel();
    setSettings({ ...settings, ...part });
  };
  const make = (): void =>
    job.start(async (signal) => {
      lastAskedFor.set(rulesKey(genre), settings);
      const symmetry = isSymmetric ? undefined : "none";
      const made = await generated(genre, { width: side, height: side, difficulty, symmetry }, signal);
      const puzzle = made.attach({ title: `${capitalised(difficulty)} ${side}×${side}` });
      keepPuzzle(puzzle);
      go(playLink(puzzle));
    });
  return (
    <section class="panel">
      <h2>New puzzle</h2>
      <div class="toolbar start">
        <label>
          Size
          <select value={side} onChange={(event) => change({ side: Number(event.currentTarget.value) })}>
            {SIDES_OFFERED.map((each) => (
              <option key={each} value={each}>
                {each}×{each}
              </option>
            ))}
          </select>
        </label>
        <label>
          Difficulty
          <select
            value={difficulty}
            onChange={(event) => change({ difficulty: event.currentTarget.value as Difficulty })}
          >
            {DIFFICULTIES.map((each) => (
              <option key={each} value={each}>
                {capitalised(each)}
              </option>
            ))}
          </select>
        </label>
        {usualSymmetry(genre) && (
          <CheckField isOn={isSymmetric} onChange={(isOn) => change({ isSymmetric: isOn })}>
            Symmetric
          </CheckField>
        )}
        <Button primary once disabled={job.busy} onClick={make}>
          Make one
        </Button>
        <StopButton job={job} />
      </div>
      <div role="status">
        {job.busy && <progress aria-label="Making a puzzle" />}
        {job.error && <Notice mood="bad" title={job.error} />}
      </div>
    </section>
  );
}
