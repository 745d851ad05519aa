import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { decodeText } from "../../formats/text.ts";
import { InputError } from "../../puzzle/field.ts";
import { messageOf } from "../../puzzle/words.ts";
import { Button, Notice } from "../controls.tsx";
import { allGenres, collections } from "../genres.ts";
import { go, links } from "../routes.ts";
import { newDraft } from "./drafts.ts";

const MOST_OPENED_AT_ONCE = 100;
const PASTED = "The pasted text";

interface Outcome {
  readonly fault?: string;
  readonly warnings?: readonly string[];
  /** The one draft that was made. */
  readonly draft?: string;
}

export function GenreOptions(): JSX.Element {
  return (
    <>
      {collections.map(({ title, genres }) => (
        <optgroup key={title} label={title}>
          {genres.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      ))}
    </>
  );
}

const sayHow = (key: string): string =>
  key === "genre" ? 'Choose one under "Read it as".' : `Type ${key}=VALUE under "What a link lacks".`;

async function makeDrafts(text: string, genre: string, settings: string): Promise<Outcome> {
  const { readInput } = await import("../../formats/links/sources.ts");
  const set = settings.split(";").filter((setting) => setting.trim());
  const read = readInput(text, allGenres(), { genre: genre || undefined, set, sayHow });
  if (read.length === 0) throw new InputError("There is no puzzle in it.");
  if (read.length > MOST_OPENED_AT_ONCE)
    throw new InputError(`It holds ${read.length} puzzles, and at most ${MOST_OPENED_AT_ONCE} can be opened at once.`);
  const ids = read.toReversed().map(({ puzzle }) => newDraft(puzzle));
  return {
    draft: ids.length === 1 ? ids[0] : undefined,
    warnings: read.flatMap(({ line, warnings }) =>
      warnings.map((warning) => (read.length > 1 ? `Line ${line}: ${warning}` : warning)),
    ),
  };
}

/** Makes drafts of a file or of pasted text. A single one opens at once, unless there are warnings to read first. */
export function OpenPanel({ onAdded }: { onAdded: () => void }): JSX.Element {
  const [text, setText] = useState("");
  const [genre, setGenre] = useState("");
  const [settings, setSettings] = useState("");
  const [{ fault, warnings = [], draft }, setOutcome] = useState<Outcome>({});
  const open = async (name: string, load: () => string | Promise<string>): Promise<void> => {
    try {
      const outcome = await makeDrafts(await load(), genre, settings);
      setOutcome(outcome);
      if (outcome.draft && !outcome.warnings?.length) go(links.draft(outcome.draft));
      else onAdded();
    } catch (error) {
      const line = error instanceof InputError && error.line ? `, line ${error.line}` : "";
      setOutcome({ fault: `${name}${line}: ${messageOf(error)}` });
    }
  };
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (!clipboardData || (target instanceof Element && target.matches("textarea, [type=text]"))) return;
      const pasted = clipboardData.getData("text");
      setText(pasted);
      void open(PASTED, () => pasted);
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, [genre, settings]);
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await open(file.name, async () => decodeText(new Uint8Array(await file.arrayBuffer())));
    input.value = "";
  };
  return (
    <section class="panel">
      <h2>Open a puzzle</h2>
      <div class="toolbar start">
        <label class="wide">
          A puzzle file
          <input type="file" onChange={(event) => openFile(event.currentTarget)} />
        </label>
        <label class="wide">
          Or paste its text, or a link of puzz.link, Penpa+ or Gridwright
          <textarea rows={4} spellcheck={false} value={text} onInput={(event) => setText(event.currentTarget.value)} />
        </label>
        <label>
          Read it as
          <select value={genre} onChange={(event) => setGenre(event.currentTarget.value)}>
            <option value="">What it says it is</option>
            <GenreOptions />
          </select>
        </label>
        <label>
          What a link lacks
          <input
            type="text"
            placeholder="region-size=4; title=Mine"
            spellcheck={false}
            value={settings}
            onInput={(event) => setSettings(event.currentTarget.value)}
          />
        </label>
        <Button onClick={() => open(PASTED, () => text)}>Open</Button>
      </div>
      <div role="alert">
        {fault && <Notice mood="bad" title={fault} />}
        {warnings.length > 0 && (
          <Notice mood="open" title="It is among your drafts, but may differ from the link">
            <ul>
              {warnings.map((warning, i) => (
                <li key={i}>{warning}</li>
              ))}
            </ul>
            {draft && (
              <a class="button" href={links.draft(draft)}>
                Go to the draft
              </a>
            )}
          </Notice>
        )}
      </div>
    </section>
  );
}
