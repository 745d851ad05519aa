import { groupBy } from "../../base/lists.ts";
import { listed, uncapitalised } from "../../base/words.ts";
import type { Place } from "../../grid/place.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Lit } from "../../sat/literal.ts";
import type { Way, Ways } from "../find/lead.ts";
import type { Fact } from "../premises.ts";
import { formsOf, hasForm } from "../roles.ts";
import { sayBreach } from "./breach-words.ts";
import { fitting, type Scene } from "./scene.ts";

export interface ToldWay {
  readonly text: string;
  readonly at: Place;
  readonly marks: readonly Fact[];
  /** Another demand rules it out. */
  readonly isOut: boolean;
}

const MOST_SETS_NAMED = 3;

function nameOf(scene: Scene, { about }: Ways, way: Way): string | undefined {
  const [choice] = formsOf(scene.use(about[0]), "choice");
  const index = choice?.lits.findIndex((lit) => way.choices.includes(lit)) ?? -1;
  return index < 0 ? undefined : choice.say?.(index);
}

function breachOf(
  scene: Scene,
  { choices, marks, barredBy, leavesNoWay }: Way,
): { clause: string; at: Place } | undefined {
  if (!barredBy) return undefined;
  if (!leavesNoWay) return sayBreach(scene.with([...choices, ...marks]), barredBy);
  return { clause: `no way is left for ${scene.subject(barredBy[0])}`, at: scene.placeOf(barredBy.slice(0, 1)) };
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
    const breach = breachOf(scene, way);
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

/** A sentence for a choice that has been settled on the way to a step. */
export function saySettled(scene: Scene, ways: Ways): string | undefined {
  const live = ways.all.filter(({ barredBy }) => !barredBy);
  const name = live.length === 1 ? nameOf(scene, ways, live[0]) : undefined;
  return name && `Of ${ways.all.length} ways, only one fits: ${name}.`;
}

/** The sets of numbers that the ways put in, such as "{1, 2, 4}". */
function numberSets(scene: Scene, live: readonly Way[]): string[] {
  const { marks } = scene.roles;
  const sets = live.map((way) =>
    marks
      .valuesOf(way.marks.filter((lit) => marks.kindOf(lit) === "numbers"))
      .map(Number)
      .sort((a, b) => a - b),
  );
  return [...new Set(sets.filter(({ length }) => length > 1).map((set) => `{${set.join(", ")}}`))];
}

/** The rules that the ways have to keep too, if the step rests on them and no way is shown to break them. */
function otherDemands(scene: Scene, { about, all, under }: Ways, needed: readonly Lit[]): string[] {
  if (under !== undefined) return [];
  const named = [...about, ...all.flatMap(({ barredBy = [] }) => barredBy)];
  const isOther = (use: Lit): boolean =>
    scene.roles.isMain(use) &&
    !(hasForm(scene.use(use), "group") && hasForm(scene.use(about[0]), "group")) &&
    !named.some((own) => scene.use(own).rule === scene.use(use).rule);
  return [...groupBy(needed.filter(isOther), (use) => scene.use(use).rule).values()]
    .filter((uses) => new Set(uses.map((use) => scene.message(use))).size === 1)
    .map(([use]) => scene.message(use));
}

function sayUnder(scene: Scene, under: Lit, live: number): string[] {
  const { rule } = scene.use(under);
  const keep = live === 1 ? "Only one way keeps" : `Only ${live} ways keep`;
  const so = live === 1 ? "In it," : "They agree that";
  return [
    `${rule.sentenceOn?.(scene.puzzle) ?? rule.sentence} ${keep} both rules. ${so}`,
    `Also, ${uncapitalised(scene.demand(under))} ${keep} all such demands. ${so}`,
    `${keep} the rules round it too. ${so}`,
  ];
}

function sayBarred(scene: Scene, { all }: Ways, nameOfLast: string | undefined): string[] {
  const barred = all.filter(({ barredBy }) => barredBy);
  const live = all.length - barred.length;
  const alone = nameOfLast
    ? `That leaves one: ${nameOfLast}. So`
    : `In the ${all.length === 2 ? "other" : "one that is left"},`;
  const left = live === 1 ? alone : `The other ${live} agree that`;
  const clauses = [...new Set(barred.map((way) => breachOf(scene, way)?.clause))];
  const share = barred.length === 1 ? "one" : barred.length;
  const told = clauses.length === 1 ? [`In ${share} of ${all.length} ways, ${clauses[0]}.`] : [];
  const tally = `Of ${all.length} ways, ${share} ${barred.length === 1 ? "breaks" : "break"} a rule nearby.`;
  return [...told, tally].map((count) => `${count} ${left}`);
}

/** What the ways come to, after the words for their demand. */
function sayOutcome(scene: Scene, ways: Ways, demand: string): string[] {
  const { all, under } = ways;
  const live = all.filter(({ barredBy }) => !barredBy);
  const name = live.length === 1 ? nameOf(scene, ways, live[0]) : undefined;
  if (under !== undefined) return sayUnder(scene, under, live.length);
  if (ways.isPointing) return [`Each of its ${all.length} ways uses up the same values for some cells beyond it. So`];
  if (!ways.isWhole) return ["All ways to do that agree that"];
  if (live.length < all.length) return sayBarred(scene, ways, name);
  if (live.length === 1)
    return [
      ...(name ? [`It can only be that ${name}. So`] : []),
      demand.startsWith("Only one") ? "So" : "Only one way fits:",
    ];
  const sets = /\b(adds?|sum)\b/.test(demand) ? numberSets(scene, live) : [];
  const bySets =
    sets.length > 0 && sets.length <= MOST_SETS_NAMED ? [`Its open cells can only take ${listed(sets, "or")}. So`] : [];
  return [...bySets, `${live.length === 2 ? "Both" : `All ${live.length}`} ways that fit agree that`];
}

/** Openings that end before the marks, from the fullest to the shortest. */
export function sayWays(scene: Scene, ways: Ways, needed: readonly Lit[]): string[] {
  const { about } = ways;
  const names = listed([...new Set(about.map((use) => scene.subject(use)))]);
  const demand =
    about.length > 1
      ? `Take ${names.includes(" and ") ? names : `both rules for ${names}`} together.`
      : scene.demand(about[0]);
  const others = otherDemands(scene, ways, needed);
  const demands = others.length > 0 ? [`${demand} ${others.join(" ")}`, demand] : [demand];
  const outcomes = sayOutcome(scene, ways, demand);
  return [
    ...demands.flatMap((words) => outcomes.map((outcome) => `${words} ${outcome}`)),
    `Look at ${names}. ${outcomes.at(-1)}`,
  ];
}
