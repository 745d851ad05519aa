import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { InputError, plainMessage } from "../../../base/errors.ts";
import { listed } from "../../../base/words.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import { Button, Notice } from "../../controls.tsx";
import { TextField } from "../../fields.tsx";
import { onDemand } from "../../on-demand.ts";
import { type Draft, orElse } from "../draft.ts";
import type { FormProps } from "../forms.tsx";
import type { CodeEditorProps, TextFault } from "./code-editor.tsx";
import { completionsAt, wordsOf } from "./completion.ts";
import { genreOfText, hasUnappliedRules, textOfRules } from "./rules-text.ts";
import { type Moved, underRules } from "./under-rules.ts";

const codeEditor = onDemand(() => import("./code-editor.tsx"));

const LABEL = "The rules as text";
const SAMPLES = [
  ["row, column", "count(shaded) <= 3"],
  ["group of unshaded", "count(number) = 2 and size = sum(number)"],
  ["number", "count(shaded in neighbours) = number"],
];

function outcomeOf(draft: Draft, text: string): Moved | TextFault {
  let genre: Genre;
  try {
    genre = genreOfText(text);
  } catch (error) {
    const { line, column } = error instanceof InputError ? error : {};
    return { message: plainMessage(error), line, column };
  }
  // The lines of a fault in the puzzle are none of the text's.
  return orElse<Moved | TextFault>(
    () => underRules(draft, genre),
    (error) => ({ message: plainMessage(error) }),
  );
}

function Words({ genre }: { genre: Genre }): JSX.Element {
  const [sought, setSought] = useState("");
  const words = useMemo(() => wordsOf(genre), [genre]);
  return (
    <details>
      <summary>How rules are written</summary>
      <p>
        <code>each</code> names the places that a rule is about, and <code>holds</code> what is true at each. Add{" "}
        <code>says</code> for a sentence of your own.
      </p>
      <pre>{SAMPLES.map(([each, holds]) => `each: ${each}\nholds: ${holds}`).join("\n\n")}</pre>
      <TextField caption="Find a word" value={sought} onChange={setSought} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul class="words" tabIndex={0} aria-label="Words">
        {words
          .filter(({ label, detail }) => `${label} ${detail}`.includes(sought.trim().toLowerCase()))
          .map(({ label, detail }) => (
            <li key={label}>
              <code>{label}</code> {detail}
            </li>
          ))}
      </ul>
    </details>
  );
}

interface TypingProps extends FormProps, Pick<CodeEditorProps, "selection"> {}

/** The rules as text. They apply as soon as they are sound, unless that would cost clues. */
export function RuleTyping({ draft, onChange, selection }: TypingProps): JSX.Element {
  const { genre } = draft.puzzle;
  const [text, part] = [textOfRules(draft), codeEditor.state.value];
  useEffect(() => void codeEditor.preload(), []);
  const waiting = useMemo(() => (hasUnappliedRules(draft) ? outcomeOf(draft, text) : undefined), [draft]);
  const [fault, moved] = waiting && "message" in waiting ? [waiting, undefined] : [undefined, waiting];
  const type = (rulesText: string): void => {
    const typed = { ...draft, rulesText };
    const outcome = hasUnappliedRules(typed) ? outcomeOf(draft, rulesText) : undefined;
    onChange(
      outcome && "lost" in outcome && outcome.lost.length === 0 ? { ...outcome.draft, rulesText } : typed,
      "rules",
    );
  };
  const discard = (
    <Button once onClick={() => onChange({ ...draft, rulesText: undefined })}>
      Back to the rules that apply
    </Button>
  );
  return (
    <>
      {part instanceof Error ? (
        <TextField caption={LABEL} kind="lines" value={text} onChange={type} />
      ) : part ? (
        <part.CodeEditor
          label={LABEL}
          {...{ text, fault, selection }}
          complete={(before) => completionsAt(before, genre)}
          onChange={type}
        />
      ) : (
        <progress aria-label="Loading the editor of rules" />
      )}
      <div role="status">
        {fault && (
          <Notice mood="bad" title={fault.line ? `Not applied: line ${fault.line}` : "Not applied"}>
            <p>{fault.message}</p>
            {discard}
          </Notice>
        )}
        {moved && (
          <Notice mood="open" title="Not applied yet">
            {moved.lost.length > 0 && <p>These rules have no room for {listed(moved.lost)}.</p>}
            <div class="toolbar start">
              <Button once onClick={() => onChange({ ...moved.draft, rulesText: text })}>
                {moved.lost.length > 0 ? "Apply, and take them out" : "Apply"}
              </Button>
              {discard}
            </div>
          </Notice>
        )}
      </div>
      <Words genre={genre} />
    </>
  );
}
