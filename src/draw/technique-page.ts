import { PAGE_FILES } from "../explain/pages/index.ts";
import { boardWith } from "../explain/premises.ts";
import { TECHNIQUES, type TechniqueId } from "../explain/techniques.ts";
import { readPuzzles } from "../formats/puzzle-file.ts";
import { GENRES } from "../genres/index.ts";
import { dataOf, fieldOf } from "../notation/data.ts";
import { asItems, asMapping, asText, type Field, optional, required } from "../notation/field.ts";
import { Board } from "../puzzle/board.ts";
import { readPlace } from "../puzzle/places.ts";
import { readProgress } from "../puzzle/progress.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { withGhosts } from "./ghosts.ts";
import { type Emphasis, type Highlight, pictureOf } from "./picture.ts";
import { pictureScene } from "./picture-scene.ts";
import type { Scene } from "./scene.ts";

interface Illustration {
  readonly caption: string;
  /** Its ghosts. */
  readonly marks: Board;
  readonly scene: Scene;
}

export interface TechniquePage {
  readonly name: string;
  readonly idea: string;
  /** Paragraphs. */
  readonly about: readonly string[];
  /** Its `progress` is the position. */
  readonly puzzle: Puzzle;
  readonly pictures: readonly Illustration[];
}

export const TECHNIQUE_IDS = Object.keys(TECHNIQUES) as TechniqueId[];

/** The keys under which a picture lists places. */
const EMPHASES: Readonly<Record<string, Emphasis>> = { look: "focus", besides: "doubt", breach: "error" };

const textsOf = (list: Field): string[] => asItems(list, "[r1c1]").map((item) => asText(item).text);

function highlightOf({ grid }: Puzzle, names: readonly string[], emphasis: Emphasis): Highlight {
  const [edges, points] = [true, false].map((isEdge) => names.filter((name) => name.includes(" ") === isEdge));
  const [dots, cells] = [true, false].map((isDot) => points.filter((name) => name.includes(",") === isDot));
  return { at: readPlace(grid, { cells, dots, edges }), emphasis };
}

function illustrationOf(puzzle: Puzzle, field: Field): Illustration {
  const entries = asMapping(field, ["caption", "marks", ...Object.keys(EMPHASES)]);
  const highlights = Object.entries(EMPHASES).flatMap(([key, emphasis]) => {
    const names = optional(entries, key);
    return names ? highlightOf(puzzle, textsOf(names), emphasis) : [];
  });
  const before = puzzle.attached.progress ?? boardWith(puzzle, []);
  const marks = readProgress(puzzle, required(entries, "marks"));
  const both = before.views.map((view, layer) => view.marks.map((mark, i) => mark || marks.views[layer].marks[i]));
  const picture = withGhosts(pictureOf(puzzle, before, highlights), pictureOf(puzzle, Board.of(puzzle, both)));
  return {
    caption: asText(required(entries, "caption")).text,
    marks,
    scene: pictureScene(picture, { partial: true, coordinates: true, gridsOnly: true }),
  };
}

export function techniquePage(id: TechniqueId): TechniquePage {
  const file = asMapping(fieldOf(PAGE_FILES[id]), ["idea", "about", "puzzle", "pictures"]);
  const [puzzle] = readPuzzles(JSON.stringify(dataOf(required(file, "puzzle"))), GENRES);
  return {
    name: TECHNIQUES[id].name,
    idea: asText(required(file, "idea")).text,
    about: textsOf(required(file, "about")),
    puzzle,
    pictures: asItems(required(file, "pictures"), "[]").map((picture) => illustrationOf(puzzle, picture)),
  };
}
