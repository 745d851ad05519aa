import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface TextProps {
  readonly caption: string;
  readonly value: string;
  /** By default one line of text. */
  readonly kind?: "number" | "lines";
  /** For a word or a number, beside other fields. */
  readonly isShort?: boolean;
  readonly suggestions?: readonly string[];
  readonly onChange: (text: string) => void;
}

/** Hands over every keystroke, and shows the text as typed until it is left, however `value` tidies it. */
export function TextField({ caption, value, kind, isShort, suggestions, onChange }: TextProps): JSX.Element {
  const [typing, setTyping] = useState<string | undefined>(undefined);
  const [id, list] = [useId(), useId()];
  const own = useRef({ value, isTyped: false });
  // A value that comes from elsewhere, such as Undo or another tab, takes the place of what was typed.
  useLayoutEffect(() => {
    if (value !== own.current.value && !own.current.isTyped) setTyping(undefined);
    own.current = { value, isTyped: false };
  });
  const props = {
    id,
    value: typing ?? value,
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void {
      own.current.isTyped = true;
      setTyping(text);
      onChange(text);
    },
    onBlur: (): void => setTyping(undefined),
  };
  return (
    <>
      <label for={id} class={isShort ? "short" : kind === "number" ? undefined : "wide"}>
        {caption}
        {kind === "lines" ? (
          <textarea rows={4} {...props} />
        ) : (
          <input type={kind ?? "text"} list={suggestions && list} {...props} />
        )}
      </label>
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </>
  );
}

interface ChoiceProps {
  readonly caption: string;
  readonly value: string;
  /** Each value with its text. */
  readonly options: readonly (readonly [string, string])[];
  readonly isWide?: boolean;
  readonly onChange: (value: string) => void;
}

export function ChoiceField({ caption, value, options, isWide, onChange }: ChoiceProps): JSX.Element {
  return (
    <label class={isWide ? "wide" : undefined}>
      {caption}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  readonly isOn: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  readonly onChange: (isOn: boolean) => void;
}

export function CheckField({ isOn, disabled, children, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} disabled={disabled} onChange={() => onChange(!isOn)} />
      <span>{children}</span>
    </label>
  );
}

interface CountProps {
  readonly caption: string;
  readonly value: number;
  readonly most: number;
  readonly onChange: (count: number) => void;
}

/** A count from 1, handed over only when it is whole: the 1 of a 12 must not shrink a grid. */
export function CountField({ caption, value, most, onChange }: CountProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = `${value}`;
  }, [value]);
  return (
    <label>
      {caption}
      <input
        type="number"
        min={1}
        max={most}
        ref={input}
        onChange={({ currentTarget }) => {
          const wanted = Math.min(most, Math.max(1, Math.round(currentTarget.valueAsNumber) || value));
          currentTarget.value = `${wanted}`;
          if (wanted !== value) onChange(wanted);
        }}
      />
    </label>
  );
}
