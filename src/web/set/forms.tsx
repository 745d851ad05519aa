import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { yamlOf } from "../../formats/write.ts";
import { readDocuments } from "../../formats/yaml.ts";
import { range } from "../../grid/lists.ts";
import type { Poset } from "../../layers/relations.ts";
import { InputError } from "../../puzzle/field.ts";
import type { ClueKey } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { LONGEST_SIDE } from "../../puzzle/read.ts";
import { capitalised, messageOf } from "../../puzzle/words.ts";
import { Button } from "../controls.tsx";
import { resized } from "./resize.ts";

export interface FormProps {
  readonly puzzle: Puzzle;
  readonly onChange: (puzzle: Puzzle) => void;
}

interface KeyProps extends FormProps {
  readonly clueKey: ClueKey;
}

/** Sets a key through its own reader, so that it is refused as it would be in a file, and for the same reason. */
function useKeyText({ puzzle, clueKey, onChange }: KeyProps): {
  fault: JSX.Element | undefined;
  set(text: string): void;
} {
  const [fault, setFault] = useState<string | undefined>(undefined);
  const set = (text: string): void => {
    try {
      const [document = { problem: "It is empty." }] = readDocuments(text);
      if ("problem" in document) throw new InputError(document.problem);
      if (document.root.kind !== "mapping") throw new InputError(`It should begin with "${clueKey.keys[0]}:".`);
      onChange(puzzle.with(clueKey, clueKey.read(document.root, puzzle)));
      setFault(undefined);
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return {
    set,
    fault: fault ? (
      <p class="fault wide" role="alert">
        ✕ Not applied. {fault}
      </p>
    ) : undefined,
  };
}

function SettingField(props: KeyProps): JSX.Element {
  const { puzzle, clueKey } = props;
  const { editing, keys } = clueKey;
  const { fault, set } = useKeyText(props);
  const written = clueKey.write?.(puzzle.get(clueKey), puzzle) ?? {};
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const value = (fault && typed) || (editing ? String(written[keys[0]] ?? "") : yamlOf(written));
  const onChange = ({ currentTarget }: { currentTarget: { value: string } }): void => {
    setTyped(currentTarget.value);
    set(editing ? JSON.stringify({ [keys[0]]: currentTarget.value }) : currentTarget.value);
  };
  return (
    <>
      {editing?.kind === "choice" ? (
        <label>
          {editing.caption}
          <select value={value} onChange={onChange}>
            {["", ...editing.choices].map((choice) => (
              <option key={choice} value={choice}>
                {choice || "not stated"}
              </option>
            ))}
          </select>
        </label>
      ) : editing?.kind === "number" ? (
        <label>
          {editing.caption}
          <input type="number" min={editing.least} value={value} onChange={onChange} />
        </label>
      ) : editing?.kind === "text" ? (
        <TextField
          caption={editing.caption}
          value={value}
          suggestions={editing.suggestions}
          onChange={(text) => onChange({ currentTarget: { value: text } })}
        />
      ) : (
        <label class="wide">
          {keys.join(", ")}, as in a file
          <textarea rows={4} key={value} defaultValue={value} onChange={onChange} />
        </label>
      )}
      {fault}
    </>
  );
}

interface TextProps {
  readonly caption: string;
  readonly value: string;
  readonly suggestions?: readonly string[];
  readonly onChange: (text: string) => void;
}

/** Keeps what is being typed while the page is redrawn, and hands it over when it is left. */
export function TextField({ caption, value, suggestions, onChange }: TextProps): JSX.Element {
  const [typing, setTyping] = useState<string | undefined>(undefined);
  const list = useId();
  return (
    <>
      <label class="wide">
        {caption}
        <input
          list={suggestions && list}
          value={typing ?? value}
          onInput={(event) => setTyping(event.currentTarget.value)}
          onChange={(event) => {
            setTyping(undefined);
            onChange(event.currentTarget.value);
          }}
        />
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

function DiagramField(props: KeyProps): JSX.Element {
  const { puzzle, clueKey } = props;
  const { fault, set } = useKeyText(props);
  const [ends, setEnds] = useState([1, 2]);
  const edges = (puzzle.get(clueKey) as Poset).edges.map((edge) => edge.join("<"));
  const setEdges = (list: readonly string[]): void => set(JSON.stringify({ [clueKey.keys[0]]: [...new Set(list)] }));
  return (
    <>
      {["Left end", "Right end"].map((caption, i) => (
        <label key={caption}>
          {caption}
          <select value={ends[i]} onChange={(event) => setEnds(ends.with(i, Number(event.currentTarget.value)))}>
            {range(puzzle.grid.width).map((value) => (
              <option key={value} value={value + 1}>
                {value + 1}
              </option>
            ))}
          </select>
        </label>
      ))}
      <Button onClick={() => setEdges([...edges, ends.join("<")])}>Add to the diagram</Button>
      {fault}
      <div class="toolbar start wide">
        {edges.map((edge) => (
          <Button
            key={edge}
            icon="close"
            label={`Take ${edge} out of the diagram`}
            onClick={() => setEdges(edges.filter((other) => other !== edge))}
          >
            {edge}
          </Button>
        ))}
      </div>
    </>
  );
}

export function SizeFields({ puzzle, onChange, prefix = "" }: FormProps & { prefix?: string }): JSX.Element {
  const { grid, genre } = puzzle;
  const field = (caption: string, side: number, sizes: (side: number) => [number, number]): JSX.Element => (
    <label>
      {prefix ? `${prefix} ${caption.toLowerCase()}` : caption}
      <input
        type="number"
        min={1}
        max={LONGEST_SIDE}
        key={side}
        defaultValue={side}
        onChange={({ currentTarget }) => {
          const wanted = Math.min(LONGEST_SIDE, Math.max(1, Math.round(currentTarget.valueAsNumber) || side));
          currentTarget.value = `${wanted}`;
          if (wanted !== side) onChange(resized(puzzle, ...sizes(wanted)));
        }}
      />
    </label>
  );
  if (genre.square) return field("Size", grid.width, (side) => [side, side]);
  return (
    <>
      {field("Columns", grid.width, (side) => [grid.height, side])}
      {field("Rows", grid.height, (side) => [side, grid.width])}
    </>
  );
}

/** Everything about a puzzle that is not drawn on its grid. */
export function PuzzleForm({ puzzle, onChange }: FormProps): JSX.Element {
  const { genre, attached } = puzzle;
  return (
    <div class="toolbar start">
      {(["title", "author"] as const).map((name) => (
        <TextField
          key={name}
          caption={capitalised(name)}
          value={attached[name] ?? ""}
          onChange={(text) => onChange(puzzle.attach({ [name]: text.trim() || undefined }))}
        />
      ))}
      {!genre.gridless && <SizeFields puzzle={puzzle} onChange={onChange} />}
      {genre.keys?.map((clueKey) => {
        const props = { puzzle, onChange, clueKey };
        const kind = clueKey.editing?.kind ?? "text";
        if (kind === "diagram") return <DiagramField key={clueKey.keys[0]} {...props} />;
        return ["number", "choice", "text"].includes(kind) && <SettingField key={clueKey.keys[0]} {...props} />;
      })}
    </div>
  );
}
