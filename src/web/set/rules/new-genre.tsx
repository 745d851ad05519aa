import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plainMessage } from "../../../base/errors.ts";
import { Button, Notice } from "../../controls.tsx";
import { CheckField, ChoiceField, TextField } from "../../fields.tsx";
import { idFor } from "../../own/genre-file.ts";
import { go, links } from "../../routes.ts";
import { newDraft } from "../drafts.ts";
import { blankDraft } from "../resize.ts";
import { genreOfRules, type RulesFile } from "./rules-text.ts";

/** By their phrases in a genre file. */
const ANSWERS = {
  shading: "Shades cells",
  stones: "Places black and white stones",
  lines: "Draws a loop through cells",
  "lines on dots": "Draws a loop along the grid's lines",
  bridges: "Builds bridges between clues",
  regions: "Divides the grid into regions",
  numbers: "Writes numbers",
  "one of A B C or empty": "Writes letters",
  star: "Places stars",
  lamp: "Places lamps",
  mine: "Places mines",
  tent: "Places tents",
  "one of nw ne se sw or empty": "Blackens halves of cells",
};

const CLUES = [
  { name: "number", phrase: "number", text: "Numbers" },
  { name: "letter", phrase: "letter", text: "Letters" },
  { name: "white", phrase: "white circle", text: "White circles" },
  { name: "black", phrase: "black circle", text: "Black circles" },
  { name: "arrow", phrase: "number with arrow", text: "Numbers with an arrow" },
  { name: "numbers", phrase: "list of numbers", text: "Lists of numbers" },
  { name: "blocked", phrase: "blocked", text: "Black cells" },
  { name: "regions", phrase: "areas", text: "Areas" },
  { name: "boxes", phrase: "boxes", text: "Sudoku's boxes" },
  { name: "outside", phrase: "outside numbers", text: "Numbers outside" },
];

const BRIDGE_RULES = {
  "no-crossing": { says: "Bridges never cross.", each: "cell where not clue", holds: "not crossing" },
  connected: { says: "The bridges connect all islands.", holds: "all-bridged" },
};

/** It starts with the rules that such an answer nearly always has. */
function newGenreFile(name: string, answer: string, clueNames: readonly string[]): RulesFile {
  const clues = CLUES.filter((clue) => clueNames.includes(clue.name)).map((clue) => [clue.name, clue.phrase]);
  const rules = [
    ...(answer.startsWith("lines") ? ["loop"] : []),
    ...(answer === "numbers" ? ["latin", ...(clueNames.includes("number") ? ["givens"] : [])] : []),
    ...(answer === "numbers" && clueNames.includes("boxes") ? ["no-repeats"] : []),
  ];
  return {
    genre: idFor(name),
    name,
    answer,
    clues: Object.fromEntries(clues),
    rules: answer === "bridges" ? BRIDGE_RULES : Object.fromEntries(rules.map((id) => [id, id])),
  };
}

export function NewGenre(): JSX.Element {
  const [name, setName] = useState("");
  const [answer, setAnswer] = useState("shading");
  const [clues, setClues] = useState(["number"]);
  const [fault, setFault] = useState<string | undefined>(undefined);
  const start = (): void => {
    try {
      go(links.draft(newDraft(blankDraft(genreOfRules(newGenreFile(name.trim() || "My genre", answer, clues))))));
    } catch (error) {
      setFault(plainMessage(error));
    }
  };
  return (
    <section class="panel">
      <h2>Invent a genre</h2>
      <p class="quiet">To twist one that exists, start a draft of it and change its rules there.</p>
      <div class="toolbar start">
        <TextField caption="Its name" value={name} onChange={setName} />
        <ChoiceField
          caption="The solver"
          isWide
          value={answer}
          options={Object.entries(ANSWERS)}
          onChange={setAnswer}
        />
        <fieldset class="checks wide">
          <legend class="quiet">The clues are</legend>
          {CLUES.map((clue) => (
            <CheckField
              key={clue.name}
              isOn={clues.includes(clue.name)}
              onChange={(isOn) => setClues(isOn ? [...clues, clue.name] : clues.filter((other) => other !== clue.name))}
            >
              {clue.text}
            </CheckField>
          ))}
        </fieldset>
        <Button once onClick={start}>
          New genre
        </Button>
      </div>
      <div role="alert">{fault && <Notice mood="bad" title={fault} />}</div>
    </section>
  );
}
