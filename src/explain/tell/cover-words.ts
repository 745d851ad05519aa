import { capitalised, counted, listed } from "../../base/words.ts";
import { placeName } from "../../puzzle/marks.ts";
import type { Lit } from "../../sat/literal.ts";
import type { Cover, OpenCount } from "../find/lead.ts";
import type { Scene } from "./scene.ts";

const opening = (text: string): string => (/^r\d/.test(text) ? text : capitalised(text));

function placeNames(scene: Scene, lits: readonly Lit[]): string[] {
  const { puzzle } = scene;
  return [
    ...new Set(scene.facts(lits).map(({ layer, mark }) => placeName(puzzle.genre.answer[layer].marks(puzzle), mark))),
  ];
}

/** What is counted: "star", "line". */
function nounOf(scene: Scene, { open }: OpenCount): string | undefined {
  const [fact] = scene.facts(open);
  if (!fact) return undefined;
  const layer = scene.puzzle.genre.answer[fact.layer];
  if (layer.kind.endsWith("regions")) return scene.roles.marks.isMade(open[0]) ? "border" : "link";
  if (layer.kind !== "cells") return layer.kind === "bridges" ? "bridge" : "line";
  const isMade = scene.roles.marks.isMade(open[0]);
  if (layer.object) return isMade ? layer.object : "empty cell";
  return layer.hasStones ? `${isMade ? "black" : "white"} stone` : `${isMade ? "shaded" : "unshaded"} cell`;
}

/** "rows 1 and 3", "the 2 at r1c1 and the 3 at r2c2". */
function subjects(scene: Scene, counts: readonly OpenCount[]): string {
  const names = counts.map(({ uses, open }) =>
    uses.length > 1 ? `the 2x2 block round ${listed(placeNames(scene, open))}` : scene.subject(uses[0]),
  );
  const own = [...new Set(names)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  for (const kind of ["row", "column"])
    if (own.length > 1 && own.every((name) => name.startsWith(`${kind} `)))
      return `${kind}s ${listed(own.map((name) => name.slice(kind.length + 1)))}`;
  if (counts[0].uses.length > 1) return counted(counts.length, "2x2 block");
  const isAtDots = counts.every(({ uses }) => scene.placeOf(uses).dots?.length);
  return isAtDots && own.length > 1 ? `the ${own.length} highlighted corners` : listed(own);
}

const total = (counts: readonly OpenCount[], part: "needs" | "takes"): number =>
  counts.reduce((sum, count) => sum + count[part], 0);

function sayValues(scene: Scene, { needy, limiting }: Cover): string {
  const needed = needy.flatMap(({ open }) => open);
  const [values, cells] = [scene.valuesOf(needed), placeNames(scene, needed)];
  if (scene.roles.isFilling(needy[0].uses[0]))
    return `${listed(cells)} can only be ${listed(values, "or")}, and use those up in ${subjects(scene, limiting)}. So`;
  const place = `The ${listed(values)} of ${subjects(scene, needy)} can only go`;
  if (scene.roles.isFilling(limiting[0].uses[0]))
    return `${place} to ${listed(cells)}, which leaves no room there for others. So`;
  return needy.length === 1
    ? `${place} to ${listed(cells, "or")}, and so ${subjects(scene, limiting)} has its ${values[0]} there too. So`
    : `${place} into ${subjects(scene, limiting)}, which then have no other. So`;
}

/** Openings that end before the marks, from the fullest to the shortest. */
export function sayCover(scene: Scene, cover: Cover, isColouring: boolean): string[] {
  const { needy, limiting } = cover;
  if (scene.roles.marks.isPencilled(needy[0].open[0])) return [sayValues(scene, cover)];
  const noun = nounOf(scene, needy[0]);
  const [needs, takes] = [total(needy, "needs"), total(limiting, "takes")];
  const needed = noun ? counted(needs, noun) : `${needs} more`;
  const rest = needs - takes;
  const spare = rest === 0 ? "" : `, and only ${counted(rest, "other place")} ${rest === 1 ? "is" : "are"} left`;
  if (isColouring) {
    const point = scene.placeOf(needy[0].uses).dots?.length ? "dot" : "cell";
    const [dark] = needy.map(({ uses }) => scene.subject(uses[0]));
    return [
      `Colour the highlighted ${point}s like a chessboard, with ${dark} dark. Each ${noun ?? "link"} joins dark to light. The dark ones need ${needed}, and the light ones can take ${takes}${spare}. So`,
    ];
  }
  const sentence = (who: string, whom: string): string =>
    `${opening(who)} still ${needy.length > 1 ? "need" : "needs"} ${needed}. ${rest === 0 ? `That uses up all that ${whom} can take` : `${opening(whom)} can take only ${takes} of them${spare}`}. So`;
  return [
    sentence(subjects(scene, needy), subjects(scene, limiting)),
    sentence(subjects(scene, needy), "the other highlighted places"),
    sentence("some highlighted places", "the others"),
  ];
}
