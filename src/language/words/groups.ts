import type { Grid } from "../../grid/grid.ts";
import { freeShapeKey, shapeKey } from "../../grid/shapes.ts";
import { perGrid } from "../grid-tables.ts";
import type { Property } from "../shapes/property.ts";
import { SHAPE_PROPERTIES } from "../shapes/shapes.ts";
import { type Grouping, keyOf, listOf, type ShapeTest, type Term, type Type, term, truth } from "../term.ts";
import { shapeLetter } from "./shape-letters.ts";
import { type Builder, builtWord, lookupWord, phraseWord, type Word } from "./word.ts";

type Cells = readonly number[];

/** `member` and `link` give their terms for a variable. */
export function groupingOf(
  builder: Builder,
  on: Grouping["on"],
  member: (point: Term) => Term,
  link?: (edge: Term) => Term,
  isDivision = on === "cells" && !link,
): Grouping {
  const point = builder.itemOf(term("constant", on === "dots" ? "dot[]" : "cell[]"));
  const parts = { member: member(point), link: link?.({ ...point, type: "edge" }) };
  if ([...parts.member.free, ...(parts.link?.free ?? [])].some((slot) => slot !== point.n))
    builder.refuse('needs a condition that speaks of each place alone, without "this" or a variable.');
  const key = `${on} ${keyOf(parts.member)} ${parts.link && keyOf(parts.link)}`;
  return { key, on, slot: point.n, isDivision, ...parts };
}

const setOf = ({ on }: Grouping): Type => (on === "dots" ? "dot[]" : "cell[]");

/** All that lies in the group of any of the anchors. */
export const groupAt = (grouping: Grouping, anchors: Term): Term =>
  term("group", setOf(grouping), [anchors], { grouping });
export const allGroups = (grouping: Grouping): Term => term("groups", listOf(setOf(grouping)), [], { grouping });
export const alone = (place: Term): Term => term("list", listOf(place.type), [place]);

function groupWords(name: string, on: Grouping["on"], how: string): Word[] {
  const grouping = (builder: Builder): Grouping => groupingOf(builder, on, builder.condition);
  return [
    builtWord(
      `${name}(cell, condition)`,
      `its group of cells that meet the condition, connected ${how}. It is empty if the cell does not`,
      ([cell], builder) => groupAt(grouping(builder), alone(cell)),
    ),
    builtWord(`${name}s(condition)`, "all those groups", (_, builder) => allGroups(grouping(builder))),
  ];
}

const byLinks = (builder: Builder): Grouping => groupingOf(builder, "cells", () => truth(true), builder.condition);

const isWhole = (grid: Grid, cells: Cells): boolean =>
  cells.every((cell) => cell < grid.size) && grid.restrictedTo(cells).groups(() => true).length === 1;

function propertyWord(property: Property): Word {
  const test: ShapeTest = {
    id: property.name,
    property,
    holds: (puzzle, cells) => isWhole(puzzle.grid, cells) && property.holds(puzzle, cells),
  };
  const name = property.name === "straight" ? "bar" : property.name === "path" ? "traceable" : property.name;
  return builtWord(`${name}(cell[])`, `whether the set is connected and ${property.phrase}`, (args) =>
    term("shape", "truth", args, { test }),
  );
}

function sameAs(id: string, key: typeof freeShapeKey): Word {
  const keys = perGrid(() => new WeakMap<Cells, string>());
  const keyOfSet = (grid: Grid, cells: Cells): string => {
    const own = keys(grid).get(cells) ?? key(grid, cells);
    keys(grid).set(cells, own);
    return own;
  };
  const holds: ShapeTest["holds"] = ({ grid }, first, second) =>
    first.length === second.length && (first.length === 0 || keyOfSet(grid, first) === keyOfSet(grid, second));
  return builtWord(`${id}(any, any)`, undefined, (args) => term("shape", "truth", args, { test: { id, holds } }));
}

const taggedAs =
  (type: Type) =>
  ([cells]: readonly Term[]): Term => ({ ...cells, type, known: [cells.isFixed] });

export const GROUP_WORDS: readonly Word[] = [
  ...groupWords("group", "cells", "through sides"),
  ...groupWords("touching-group", "corners", "through sides or corners"),
  builtWord(
    "linked-group(cell, condition)",
    "all cells that it is joined to across edges that meet the condition",
    ([cell], builder) => groupAt(byLinks(builder), alone(cell)),
  ),
  builtWord("linked-groups(condition)", "all those groups", (_, builder) => allGroups(byLinks(builder))),
  builtWord("masses(cell, condition)", "the cells of all groups beside it that meet the condition", ([cell], builder) =>
    groupAt(groupingOf(builder, "cells", builder.condition), builder.phrase("neighbours", cell)),
  ),
  builtWord(
    "connected(cell[])",
    "whether the cells are connected through sides. That is so if there are none",
    (args) => term("connected", "truth", args),
  ),
  builtWord("touching-connected(cell[])", "whether they are connected through sides or corners", (args) =>
    term("connected", "truth", args, { n: 1 }),
  ),
  phraseWord(
    "width(cell[])",
    "how many columns the cells span. Where no set is spoken of, the grid's",
    "max(column-number) - min(column-number) + 1",
  ),
  phraseWord("height(cell[])", "how many rows they span", "max(row-number) - min(row-number) + 1"),
  lookupWord("width", "number", undefined, ({ grid }) => grid.width),
  lookupWord("height", "number", undefined, ({ grid }) => grid.height),
  phraseWord(
    "concave-corners(cell[])",
    "at how many dots the set has exactly three of the four cells",
    "count(count(among(x, a) for x in cells(d)) = 3 for d in dots)",
  ),
  phraseWord(
    "touch(cell[], cell[])",
    "whether a cell of one set shares a side with a cell of the other",
    "any(any(among(here, b) in neighbours) in a)",
  ),
  builtWord(
    "shape(cell[])",
    "to compare: equal for sets that are alike, turned and mirrored copies too",
    taggedAs("shape"),
  ),
  builtWord("pose(cell[])", "to compare: equal for sets that are alike and lie the same way", taggedAs("pose")),
  shapeLetter,
  sameAs("same-shape", freeShapeKey),
  sameAs("same-pose", (grid, cells) => shapeKey(grid, cells)),
  ...SHAPE_PROPERTIES.map(propertyWord),
];

/** They speak of `drawn`, at a cell or at a dot. */
export const LINE_WORDS: readonly Word[] = ["cell", "dot"]
  .flatMap((point) => {
    const word = (name: string, means: string, text: string, more = ""): Word =>
      phraseWord(`${name}(${point}${more})`, point === "cell" ? means : undefined, text);
    return [
      word("goes", "whether a line leaves the cell or dot that way", "drawn(side(b))", ", direction"),
      word("visited", "whether a line gets there", "any(drawn in sides)"),
      word(
        "turns",
        "whether a level and an upright line meet there",
        "(goes(north) or goes(south)) and (goes(east) or goes(west))",
      ),
      word(
        "straight",
        "whether a line goes straight through",
        "goes(north) and goes(south) or goes(east) and goes(west)",
      ),
      word("ends", "whether a line ends there", "count(drawn in sides) = 1"),
      word("crossing", "whether lines leave it in all four directions", "count(drawn in sides) = 4"),
      word("linked", "the neighbours that a line joins it to", "next(d) for d in directions where goes(d)"),
      word(
        "leg",
        "for how many steps a line goes straight on from there",
        point === "cell" ? "size((a and ray(b)) until not goes(b))" : "size(dots-from(a, b) until not goes(b))",
        ", direction",
      ),
    ];
  })
  .concat(
    lookupWord(
      "dots-from(dot, direction)",
      "dot[]",
      undefined,
      ({ grid }, dot: number, way: 0) => [dot, ...grid.dots.ray(dot, way)],
      {
        bound: ({ grid }) => [Math.max(grid.height, grid.width) + 1, 0],
      },
    ),
  );
