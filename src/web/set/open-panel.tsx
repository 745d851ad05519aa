import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../base/errors.ts";
import { isGenreFile } from "../../formats/genre-file.ts";
import { sourceReader } from "../../formats/links/sources.ts";
import { readDocuments } from "../../formats/yaml.ts";
import { grouped, listingsOf } from "../../genres/directory.ts";
import { Button, Notice } from "../controls.tsx";
import { collections } from "../genres.ts";
import { sayFaultIn, textOfFile } from "../open-file.ts";
import { keepGenreFile, keptGenres, knownGenres } from "../own/kept-genres.ts";
import { go, links } from "../routes.ts";
import { looksLikeBackup } from "../store/read-backup.ts";
import { readDraft } from "./draft-file.ts";
import { isListed, newDraft } from "./drafts.ts";

const MOST_OPENED_AT_ONCE = 100;
const PASTED = "The pasted text";

interface Outcome {
  readonly fault?: string;
  readonly warnings?: readonly string[];
  /** Of the drafts that were made. */
  readonly ids?: readonly string[];
  /** The names of the genres that were kept. */
  readonly kept?: readonly string[];
}

/** A kept genre whose id means another is reached through its own page. */
export function GenreOptions(): JSX.Element {
  const known = knownGenres();
  const kept = keptGenres().flatMap(({ genre }) => (known.find(({ id }) => id === genre.id) === genre ? genre : []));
  const groups = grouped(listingsOf([{ title: "Your genres", genres: kept }, ...collections.value]));
  return (
    <>
      {groups.map(({ title, items }) => (
        <optgroup key={title} label={title}>
          {items.map(({ id, name }) => (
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

function makeDrafts(text: string, genre: string, settings: string): Outcome {
  if (looksLikeBackup(text)) throw new InputError('This is a backup. Open it with "Import", below.');
  if (readDocuments(text).slice(0, 1).some(isGenreFile)) return { kept: keepGenreFile(text) };
  const set = settings.split(";").filter((setting) => setting.trim());
  const read = sourceReader(knownGenres(), { genre: genre || undefined, set, sayHow })(text);
  if (read.length === 0) throw new InputError("There is no puzzle in it.");
  if (read.length > MOST_OPENED_AT_ONCE)
    throw new InputError(`It holds ${read.length} puzzles, and at most ${MOST_OPENED_AT_ONCE} can be opened at once.`);
  const ids = read
    .map(({ document }) => readDraft(document, knownGenres()))
    .toReversed()
    .map(newDraft);
  return {
    ids,
    warnings: read.flatMap(({ document: { line }, warnings }) =>
      warnings.map((warning) => (read.length > 1 ? `Line ${line}: ${warning}` : warning)),
    ),
  };
}

/** Makes drafts of a file or of pasted text, or keeps its genres. A single one opens at once, unless there are warnings to read first. */
export function OpenPanel(): JSX.Element {
  const [text, setText] = useState("");
  const [genre, setGenre] = useState("");
  const [settings, setSettings] = useState("");
  const [{ fault, warnings = [], ids = [], kept = [] }, setOutcome] = useState<Outcome>({});
  const last = useRef<{ request: string; outcome: Outcome } | undefined>(undefined);
  const open = async (name: string, load: () => string | Promise<string>): Promise<void> => {
    try {
      const input = await load();
      // Asking for the same again makes no second set of drafts.
      const request = JSON.stringify([input, genre, settings]);
      if (last.current?.request !== request || !last.current.outcome.ids?.every(isListed))
        last.current = { request, outcome: makeDrafts(input, genre, settings) };
      const { outcome } = last.current;
      setOutcome(outcome);
      if (outcome.kept?.length === 1) go(links.keptGenre(outcome.kept[0]));
      if (outcome.ids?.length === 1 && !outcome.warnings?.length) go(links.draft(outcome.ids[0]));
    } catch (error) {
      setOutcome({ fault: sayFaultIn(name, error) });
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
    if (file) await open(file.name, () => textOfFile(file));
    input.value = "";
  };
  return (
    <section class="panel">
      <h2>Open a puzzle or a genre</h2>
      <div class="toolbar start">
        <label class="wide">
          A puzzle file, or a genre file
          <input type="file" onChange={(event) => openFile(event.currentTarget)} />
        </label>
        <label class="wide">
          Or paste its text, a Sudoku's 81 characters, or a link of puzz.link, Penpa+ or Gridwright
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
        {ids.length > 1 && <Notice mood="good" title={`${ids.length} puzzles are now among your drafts.`} />}
        {kept.length > 1 && <Notice mood="good" title={`${kept.length} genres are now kept among yours.`} />}
        {warnings.length > 0 && (
          <Notice mood="open" title="It is among your drafts, but may differ from the link">
            <ul>
              {warnings.map((warning, i) => (
                <li key={i}>{warning}</li>
              ))}
            </ul>
            {ids.length === 1 && (
              <a class="button" href={links.draft(ids[0])}>
                Go to the draft
              </a>
            )}
          </Notice>
        )}
      </div>
    </section>
  );
}
