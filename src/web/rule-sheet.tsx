import type { JSX } from "preact";
import type { Genre } from "../puzzle/genre.ts";
import { keySentence } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

/** With a puzzle, the rules name its settings by their values. */
export function RuleSheet({ genre, puzzle }: { genre: Genre; puzzle?: Puzzle }): JSX.Element {
  const answerKey = keySentence(genre);
  return (
    <>
      <ul class="rules">
        {genre.rules.map((rule) => (
          <li key={rule.id}>{(puzzle && rule.sentenceOn?.(puzzle)) ?? rule.sentence}</li>
        ))}
      </ul>
      {genre.note && <p>{genre.note}</p>}
      {genre.readings && (
        <details>
          <summary>Where the inventor's text leaves room</summary>
          <ul class="rules">
            {genre.readings.map((reading) => (
              <li key={reading}>{reading}</li>
            ))}
          </ul>
        </details>
      )}
      {answerKey && (
        <details>
          <summary>Answer key, for contests</summary>
          <p>{answerKey}</p>
        </details>
      )}
    </>
  );
}
