// The parts of the Rules panel that need no typing of rules.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { capitalised } from "../../../base/words.ts";
import { CLUE_PHRASES } from "../../../clues/declare.ts";
import { rulesFileOf } from "../../../formats/genre-file.ts";
import { isNumberPart, partNames } from "../../../language/words/clues.ts";
import { normalKey } from "../../../notation/field.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import { DISGUISES } from "../../../rules/compile/unknowns.ts";
import { Button } from "../../controls.tsx";
import { CheckField, ChoiceField, TextField } from "../../fields.tsx";
import { clueRows, freeName, ruleRows, withClue, withoutRule, withRuleSwitched, withValue } from "./edits.ts";
import { clueNameFor, type Offer, offersFor, plainly, withListedRule } from "./menus.ts";
import type { RulesFile } from "./rules-text.ts";

export interface MenuProps {
  readonly genre: Genre;
  /** Returns whether the change was made. If not, the panel says why, or asks. */
  readonly change: (file: RulesFile) => boolean;
}

interface AddProps extends MenuProps {
  readonly onClose: () => void;
}

export function RuleList({ genre, change }: MenuProps): JSX.Element {
  const rows = useMemo(() => ruleRows(genre), [genre]);
  return (
    <ul class="switches" aria-label="Rules">
      {rows.map(({ id, sentence, isOn, isOwn, isFixed }) => (
        <li key={id}>
          <CheckField isOn={isOn} disabled={isFixed} onChange={(wanted) => change(withRuleSwitched(genre, id, wanted))}>
            {sentence}
          </CheckField>
          {isOwn && !isFixed && (
            <Button once icon="close" label={`Delete the rule ${id}`} onClick={() => change(withoutRule(genre, id))} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function ClueList({ genre, change }: MenuProps): JSX.Element {
  const rows = useMemo(() => clueRows(genre), [genre]);
  return (
    <ul class="switches" aria-label="Kinds of clue">
      {rows.map(({ name, meaning, isOn, isOwn }) => (
        <li key={name}>
          <CheckField
            isOn={isOn}
            disabled={isOwn}
            onChange={(wanted) => change(withClue(genre, name, wanted ? undefined : "none"))}
          >
            <code>{name}</code>
            {meaning && `: ${meaning}`}
          </CheckField>
          {isOwn && (
            <Button
              once
              icon="close"
              label={`Delete the clue ${name}`}
              onClick={() => change(withClue(genre, name, undefined))}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function Disguise({ genre, change }: MenuProps): JSX.Element | null {
  const file = rulesFileOf(genre);
  const value = `${file.numbers ?? ""}`;
  if (!value && !partNames(genre).some(isNumberPart)) return null;
  const phrases = new Set([...DISGUISES.map(({ phrase }) => phrase), ...(value ? [value] : [])]);
  return (
    <ChoiceField
      caption="Numbers in disguise"
      isWide
      value={value}
      options={[["", "No: they are true"], ...[...phrases].map((phrase) => [phrase, capitalised(phrase)] as const)]}
      onChange={(phrase) => change(withValue(file, "numbers", phrase || undefined))}
    />
  );
}

function OfferForm({ genre, change, onClose, offer }: AddProps & { offer: Offer }): JSX.Element {
  const [values, setValues] = useState(offer.values);
  const { file, sentence } = useMemo(() => withListedRule(genre, offer.name, values), [genre, offer, values]);
  return (
    <>
      {offer.parameters.map(({ name, choices }, i) => {
        const props = {
          caption: capitalised(name),
          value: values[i],
          onChange: (value: string) => setValues(values.with(i, value.trim())),
        };
        return choices ? (
          <ChoiceField key={name} {...props} options={choices.map((choice) => [choice, choice])} />
        ) : (
          <TextField key={name} {...props} isShort />
        );
      })}
      <p class="wide">{sentence ?? "That makes no rule."}</p>
      <Button primary once onClick={() => change(file) && onClose()}>
        Add this rule
      </Button>
    </>
  );
}

export function AddRule(props: AddProps): JSX.Element {
  const offers = useMemo(() => offersFor(props.genre), [props.genre]);
  const [name, setName] = useState("");
  const offer = offers.find((each) => each.name === name) ?? offers.at(0);
  if (!offer) return <p>The catalogue has no further rule for this genre. You can write one.</p>;
  return (
    <div class="toolbar start inset">
      <ChoiceField
        caption="Rule of the catalogue"
        isWide
        value={offer.name}
        options={offers.map((each) => [each.name, each.sentence])}
        onChange={setName}
      />
      <OfferForm key={offer.name} offer={offer} {...props} />
    </div>
  );
}

export function AddClue({ genre, change, onClose }: AddProps): JSX.Element {
  const taken = clueRows(genre).map(({ name }) => name);
  const formFor = (kind: string): Record<"kind" | "phrase" | "name", string> => ({
    kind,
    phrase: kind,
    name: freeName(clueNameFor(kind), taken),
  });
  const [form, setForm] = useState(() => formFor("white circle"));
  const { kind, phrase, name } = form;
  const isTaken = taken.includes(normalKey(name));
  return (
    <div class="toolbar start inset">
      <ChoiceField
        caption="Kind of clue"
        isWide
        value={kind}
        options={CLUE_PHRASES.map((each) => [each.phrase, capitalised(each.phrase)])}
        onChange={(chosen) => setForm(formFor(chosen))}
      />
      <p class="quiet wide">{plainly(CLUE_PHRASES.find((each) => each.phrase === kind)?.description ?? "")}</p>
      {/[\dA-Z{]/.test(kind) && (
        <TextField caption="Change it to suit" value={phrase} onChange={(text) => setForm({ ...form, phrase: text })} />
      )}
      <TextField caption="What rules will call it" value={name} onChange={(text) => setForm({ ...form, name: text })} />
      <Button
        primary
        once
        disabled={!name.trim()}
        onClick={() => change(withClue(genre, normalKey(name), phrase)) && onClose()}
      >
        {isTaken ? "Replace the clue of this name" : "Add this clue"}
      </Button>
    </div>
  );
}
