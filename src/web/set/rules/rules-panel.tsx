import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { plainMessage } from "../../../base/errors.ts";
import { listed } from "../../../base/words.ts";
import { carriesRules } from "../../../formats/genre-file.ts";
import { Button, Notice } from "../../controls.tsx";
import { TextField } from "../../fields.tsx";
import type { Draft } from "../draft.ts";
import type { FormProps } from "../forms.tsx";
import type { CodeEditorProps } from "./code-editor.tsx";
import { withName, withRule } from "./edits.ts";
import { KeepGenre } from "./keep-genre.tsx";
import { AddClue, AddRule, ClueList, Disguise, RuleList } from "./rule-forms.tsx";
import { RuleTyping } from "./rule-typing.tsx";
import { genreOfRules, hasUnappliedRules, type RulesFile, textOfRules } from "./rules-text.ts";
import { Sample } from "./sample.tsx";
import { type Moved, underRules } from "./under-rules.ts";

/** A rule that always holds, to type over. */
const BLANK_RULE = { each: "cell", holds: "true" };

/** A change that was not made: it has a fault, or would cost clues. */
interface Held {
  readonly at: Draft;
  readonly fault?: string;
  readonly moved?: Moved;
}

function HeldNotice({
  held,
  onApply,
  onClose,
}: {
  held: Held;
  onApply: (draft: Draft) => void;
  onClose: () => void;
}): JSX.Element {
  const { fault, moved } = held;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [held]);
  return (
    <div ref={box} role="alert">
      <Notice mood={moved ? "open" : "bad"} title={moved ? "Not changed yet" : "Not changed"}>
        <p>{moved ? `The new rules have no room for ${listed(moved.lost)}. Undo would bring them back.` : fault}</p>
        <div class="toolbar start">
          {moved && (
            <Button once onClick={() => onApply(moved.draft)}>
              Change, and take them out
            </Button>
          )}
          <Button once onClick={onClose}>
            Leave it
          </Button>
        </div>
      </Notice>
    </div>
  );
}

interface PanelProps extends FormProps {
  readonly isUnique: boolean;
  /** The verdict in a word, since the whole of it may be out of view. */
  readonly headline: string;
}

export function RulesPanel({ draft, onChange, isUnique, headline }: PanelProps): JSX.Element {
  const { genre } = draft.puzzle;
  const isTyping = hasUnappliedRules(draft);
  const [held, setHeld] = useState<Held | undefined>(undefined);
  const [adding, setAdding] = useState<"rule" | "clue" | undefined>(undefined);
  const [showsText, setShowsText] = useState(false);
  const [selection, setSelection] = useState<CodeEditorProps["selection"]>(undefined);
  useLayoutEffect(() => void (isTyping && setShowsText(true)), [isTyping]);

  const changed = (file: RulesFile, field?: string): Draft | undefined => {
    try {
      const moved = underRules(draft, genreOfRules(file));
      setHeld(moved.lost.length > 0 ? { at: draft, moved } : undefined);
      if (moved.lost.length > 0) return undefined;
      onChange(moved.draft, field);
      return moved.draft;
    } catch (error) {
      setHeld({ at: draft, fault: plainMessage(error) });
      return undefined;
    }
  };
  const write = (): void => {
    const { file, id } = withRule(genre, "my-rule", BLANK_RULE);
    const next = changed(file);
    if (!next) return;
    const text = textOfRules(next);
    const anchor = text.indexOf("holds: ", text.indexOf(` ${id}:`)) + "holds: ".length;
    setSelection({ anchor, head: text.indexOf("\n", anchor) });
    setShowsText(true);
    setAdding(undefined);
  };
  const menu = { genre, change: (file: RulesFile) => changed(file) !== undefined, onClose: () => setAdding(undefined) };
  const opener = (what: "rule" | "clue"): JSX.Element => (
    <Button pressed={adding === what} onClick={() => setAdding(adding === what ? undefined : what)}>
      Add a {what}
    </Button>
  );
  return (
    <section class="panel rules-panel">
      <header>
        <h2>Rules</h2>
        <strong aria-hidden="true">{headline}</strong>
      </header>
      {/* The menus write the text anew, which would lose what is half typed. */}
      <fieldset disabled={isTyping} aria-label="Rules by menu">
        <RuleList {...menu} />
        {genre.note && <p class="quiet">{genre.note}</p>}
        {!genre.gridless && (
          <>
            <div class="toolbar start">
              {opener("rule")}
              <Button once onClick={write}>
                Write a rule
              </Button>
              {opener("clue")}
            </div>
            {adding === "rule" && <AddRule {...menu} />}
            {adding === "clue" && <AddClue {...menu} />}
            <Disguise {...menu} />
            <details>
              <summary>Kinds of clue</summary>
              <ClueList {...menu} />
            </details>
          </>
        )}
        {held?.at === draft && <HeldNotice held={held} onApply={onChange} onClose={() => setHeld(undefined)} />}
      </fieldset>
      <details
        open={showsText || isTyping}
        onToggle={({ currentTarget }) => {
          setShowsText(currentTarget.open);
          if (!currentTarget.open) setSelection(undefined);
        }}
      >
        <summary>The rules as text</summary>
        {(showsText || isTyping) && <RuleTyping draft={draft} onChange={onChange} selection={selection} />}
      </details>
      {!genre.gridless && <Sample draft={draft} onChange={onChange} />}
      {carriesRules(genre) && (
        <fieldset disabled={isTyping} aria-label="As a genre">
          <TextField
            caption="Name of these rules"
            value={genre.name}
            onChange={(name) => changed(withName(genre, name.trim()), "name of the rules")}
          />
          <KeepGenre puzzle={draft.puzzle} isUnique={isUnique} />
        </fieldset>
      )}
    </section>
  );
}
