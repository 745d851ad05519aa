import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plainMessage } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { capitalised } from "../../base/words.ts";
import type { Poset } from "../../clues/relations.ts";
import { jsonOf } from "../../formats/write.ts";
import type { ClueKey } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { LONGEST_SIDE } from "../../puzzle/read.ts";
import { Button } from "../controls.tsx";
import { CountField, TextField } from "../fields.tsx";
import {
  answerFault,
  type Draft,
  isSetting,
  redrawn,
  settingFault,
  settingText,
  withKeyText,
  withSetting,
} from "./draft.ts";
import { resized, resizedDraft } from "./resize.ts";

export interface FormProps {
  readonly draft: Draft;
  /** `field` names what is being typed in, if anything is. */
  readonly onChange: (draft: Draft, field?: string) => void;
}

export interface KeyProps extends FormProps {
  readonly clueKey: ClueKey;
}

export function Fault({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? <p class="fault wide">✕ {text}</p> : null;
}

function SettingField({ draft, clueKey, onChange }: KeyProps): JSX.Element {
  const { editing, keys } = clueKey;
  const value = settingText(draft, clueKey);
  const set = (text: string, field?: string): void =>
    onChange(withSetting(redrawn(draft, draft.puzzle), clueKey, text), field);
  return (
    <>
      {editing?.kind === "choice" ? (
        <label>
          {editing.caption}
          <select value={value} onChange={(event) => set(event.currentTarget.value)}>
            {[...new Set(["", ...editing.choices, value])].map((choice) => (
              <option key={choice} value={choice}>
                {choice || "not stated"}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <TextField
          caption={editing && "caption" in editing ? editing.caption : `${keys.join(", ")}, as in a file`}
          kind={editing?.kind === "number" ? "number" : editing ? undefined : "lines"}
          value={value}
          suggestions={editing?.kind === "text" ? editing.suggestions : undefined}
          onChange={(text) => set(text, keys[0])}
        />
      )}
      <Fault text={settingFault(draft, clueKey)} />
    </>
  );
}

function DiagramField({ draft, clueKey, onChange }: KeyProps): JSX.Element {
  const { puzzle } = draft;
  const [fault, setFault] = useState<string | undefined>(undefined);
  const [chosen, setEnds] = useState([1, 2]);
  const ends = chosen.map((end) => Math.min(end, puzzle.grid.width));
  const edges = (puzzle.get(clueKey) as Poset).edges.map((edge) => edge.join("<"));
  const setEdges = (list: readonly string[]): void => {
    try {
      onChange(redrawn(draft, withKeyText(puzzle, clueKey, jsonOf({ [clueKey.keys[0]]: [...new Set(list)] }))));
      setFault(undefined);
    } catch (error) {
      setFault(`Not added. ${plainMessage(error)}`);
    }
  };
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
      <Button once onClick={() => setEdges([...edges, ends.join("<")])}>
        Add to the diagram
      </Button>
      <div class="wide" role="alert">
        <Fault text={fault} />
      </div>
      <div class="toolbar start wide">
        {edges.map((edge) => (
          <Button
            key={edge}
            once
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

interface SizeProps {
  readonly puzzle: Puzzle;
  readonly prefix?: string;
  readonly onResize: (height: number, width: number) => void;
}

export function SizeFields({ puzzle: { grid, genre }, prefix, onResize }: SizeProps): JSX.Element {
  const field = (caption: string, side: number, onChange: (side: number) => void): JSX.Element => (
    <CountField
      caption={prefix ? `${prefix} ${caption.toLowerCase()}` : caption}
      value={side}
      most={LONGEST_SIDE}
      onChange={onChange}
    />
  );
  if (genre.square) return field("Size", grid.width, (side) => onResize(side, side));
  return (
    <>
      {field("Columns", grid.width, (side) => onResize(grid.height, side))}
      {field("Rows", grid.height, (side) => onResize(side, grid.width))}
    </>
  );
}

/** Everything about a puzzle that is not drawn on its grid. */
export function PuzzleForm({ draft, onChange: commit }: FormProps): JSX.Element {
  const [refused, setRefused] = useState<{ at: Draft; cause: string } | undefined>(undefined);
  const onChange = (next: Draft, field?: string, wanted = next.puzzle): void => {
    const cause = answerFault(wanted);
    if (cause) setRefused({ at: draft, cause });
    else commit(next, field);
  };
  const { puzzle } = draft;
  const { genre, attached } = puzzle;
  return (
    <div class="toolbar start">
      {(["title", "author"] as const).map((name) => (
        <TextField
          key={name}
          caption={capitalised(name)}
          value={attached[name] ?? ""}
          onChange={(text) => onChange({ ...draft, puzzle: puzzle.attach({ [name]: text.trim() || undefined }) }, name)}
        />
      ))}
      {!genre.gridless && (
        <SizeFields
          key={refused}
          puzzle={puzzle}
          onResize={(height, width) =>
            onChange(resizedDraft(draft, height, width), undefined, resized(puzzle, height, width))
          }
        />
      )}
      {genre.keys?.map((clueKey) => {
        const props = { draft, onChange, clueKey };
        if (clueKey.editing?.kind === "diagram") return <DiagramField key={clueKey.keys[0]} {...props} />;
        return isSetting(clueKey) && <SettingField key={clueKey.keys[0]} {...props} />;
      })}
      <Fault text={refused?.at === draft ? `Not changed. ${refused.cause}` : undefined} />
    </div>
  );
}
