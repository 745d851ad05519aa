import { listed } from "../../base/words.ts";
import type { Place } from "../../grid/place.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Lead, Way } from "../find/lead.ts";
import type { Fact } from "../premises.ts";
import { formsOf } from "../roles.ts";
import { sayBreach } from "./chain-words.ts";
import { fitting, type Scene } from "./scene.ts";

export interface ToldWay {
  readonly text: string;
  readonly at: Place;
  readonly marks: readonly Fact[];
  /** Another demand rules it out. */
  readonly isOut: boolean;
}

type Ways = NonNullable<Lead["ways"]>;

function nameOf(scene: Scene, { about }: Ways, way: Way): string | undefined {
  const [choice] = formsOf(scene.use(about[0]), "choice");
  const index = choice?.lits.findIndex((lit) => way.choices.includes(lit)) ?? -1;
  return index < 0 ? undefined : choice.say?.(index);
}

export function tellWays(scene: Scene, ways: Ways): ToldWay[] {
  const { marks } = scene.roles;
  return ways.all.map((way, i) => {
    const filled = marks.worthSaying(way.marks).filter((lit) => !marks.isNeverDrawn(lit));
    const chief = filled.filter((lit) => !marks.rulesOut(lit));
    const lits = chief.length > 0 ? filled.filter((lit) => !marks.rulesOut(lit) || !marks.isPencilled(lit)) : filled;
    const title = ways.isWhole ? `Way ${i + 1} of ${ways.all.length}` : ["The first way", "The last way"][i];
    const name = nameOf(scene, ways, way);
    const fills = [
      ...(name ? [name] : []),
      ...(lits.length > 0 ? scene.news(chief.length > 0 ? chief : lits).slice(0, 1) : []),
      "as shown",
    ];
    const breach = way.barredBy && sayBreach(scene.with([...way.choices, ...way.marks]), way.barredBy);
    const endings = breach
      ? [` But then ${breach.clause}.`, " But that breaks a rule at the highlighted place."]
      : [""];
    return {
      text: fitting(endings.flatMap((ending) => fills.map((fill) => `${title}: ${fill}.${ending}`))),
      at: joinPlaces([scene.placeOf(ways.about), breach?.at ?? {}]),
      marks: scene.facts(lits),
      isOut: breach !== undefined,
    };
  });
}

/** "1 2 4", for the sets of numbers that the ways put in, where the order is all that differs among many of them. */
function numberSets(scene: Scene, live: readonly Way[]): string[] {
  const { puzzle, roles } = scene;
  const sets = live.map(({ marks }) =>
    scene
      .facts(marks.filter((lit) => roles.marks.isMade(lit) && roles.marks.kindOf(lit) === "numbers"))
      .map(({ layer, mark }) => Number(puzzle.genre.answer[layer].marks(puzzle).name(mark).split("=")[1]))
      .sort((a, b) => a - b),
  );
  return [...new Set(sets.filter(({ length }) => length > 1).map((set) => `{${set.join(", ")}}`))];
}

/** Openings that end before the marks, from the fullest to the shortest. */
export function sayWays(scene: Scene, ways: Ways): string[] {
  const { about, all, isWhole } = ways;
  const demand = [...new Set(about.map((use) => scene.message(use)))].join(" ");
  const [live, barred] = [all.filter(({ barredBy }) => !barredBy), all.filter(({ barredBy }) => barredBy)];
  const sets = isWhole && /add|sum/.test(demand) ? numberSets(scene, live) : [];
  const name = live.length === 1 ? nameOf(scene, ways, live[0]) : undefined;
  const agreement = (): string[] => {
    if (!isWhole) return ["All its ways agree that"];
    const plain =
      live.length === 1
        ? "Only one way fits:"
        : `${live.length === 2 ? "Both" : `All ${live.length}`} ways that fit agree that`;
    if (name) return [`It can only be that ${name}. So`, plain];
    return sets.length > 0 && sets.length <= 3 && live.length > 1
      ? [`The open cells can only take ${listed(sets, "or")}. So`, plain]
      : [plain];
  };
  const tally =
    barred.length === 1 && barred[0].barredBy
      ? [
          `In one of its ${all.length} ways, ${sayBreach(scene.with([...barred[0].choices, ...barred[0].marks]), barred[0].barredBy).clause}.`,
        ]
      : [];
  if (barred.length > 0) {
    const left =
      live.length === 1
        ? name
          ? `That leaves that ${name}. So`
          : "In the one that is left,"
        : `The other ${live.length} agree that`;
    const counts = [
      ...tally,
      `Of its ${all.length} ways, ${barred.length} ${barred.length === 1 ? "breaks" : "break"} a rule nearby.`,
    ];
    return [...counts.map((count) => `${demand} ${count} ${left}`), `${counts[counts.length - 1]} ${left}`];
  }
  return [...agreement().map((words) => `${demand} ${words}`), ...agreement()];
}
