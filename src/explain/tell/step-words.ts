// Each technique's own sentence.

import { Borders } from "../../answers/regions.ts";
import { capitalised, listed } from "../../base/words.ts";
import type { RuleUse } from "../../puzzle/encoding.ts";
import { NO } from "../../puzzle/marks.ts";
import { isNowhere } from "../../puzzle/places.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Lead } from "../find/lead.ts";
import { countsOf, formsOf, hasForm } from "../roles.ts";
import { sayCover } from "./cover-words.ts";
import type { Grounds } from "./grounds.ts";
import { sayFacts } from "./mark-words.ts";
import { sayCut, sayInsideAndOutside, sayNeck } from "./part-words.ts";
import { clauseOf, concluding, fitting, type Scene } from "./scene.ts";
import { sayWays } from "./way-words.ts";

const MOST_MARKS_CITED = 3;
const MOST_HELPERS_TOLD = 2;
const MOST_PLACES_NAMED = 4;

/** A demand and what follows, with the fact that matters where there is room. */
function demanding(scene: Scene, { uses }: Lead, sequel: string): string[] {
  const [use, ...others] = uses;
  const demand = scene.demand(use, others);
  // That a group holds together goes without saying, unlike its size.
  const isWorthTelling = (own: RuleUse): boolean =>
    own.rule !== scene.use(use).rule &&
    (!hasForm(own, "group") || formsOf(own, "group").some(({ root }) => root !== undefined));
  const helpers = others.filter((lit) => scene.roles.isMain(lit) && isWorthTelling(scene.use(lit)));
  const extras = [...new Set(helpers.map((lit) => scene.demand(lit, others)))];
  const fuller = extras.length > 0 && extras.length <= MOST_HELPERS_TOLD ? [`${extras.join(" ")} ${demand}`] : [];
  return [...fuller, demand].map((words) => `${words} ${sequel}`);
}

function byRule(scene: Scene, lead: Lead, { earlier, folded }: Grounds): string[] {
  const { marks } = scene.roles;
  const own = lead.uses.filter((use) => scene.use(use).family === scene.use(lead.uses[0]).family);
  if (lead.isTried && own.length > 1 && lead.lits.length > 1)
    return [`${scene.sweeping(own)} Trying each place shows that`];
  const notes = [...earlier, ...folded].some((lit) => marks.rulesOut(lit) && marks.isPencilled(lit));
  const cited = notes ? [] : scene.facts([...earlier, ...folded.filter((lit) => !marks.isNeverDrawn(lit))]);
  const since = cited.length > 0 && cited.length <= MOST_MARKS_CITED ? [`Since ${sayFacts(scene.puzzle, cited)},`] : [];
  const shown = notes ? "With the values that are left," : earlier.length > 0 ? "With the highlighted marks," : "So";
  return [...since, shown].flatMap((sequel) => demanding(scene, lead, sequel));
}

function lastValue(scene: Scene, { lits }: Lead, { uses, earlier }: Grounds): string[] {
  const { roles, puzzle } = scene;
  const cell = puzzle.grid.name(roles.marks.cellsOf(lits[0])[0]);
  const limits = uses.filter((use) => !roles.isStanding(use) && !roles.isFilling(use));
  const names = [...new Set(limits.map((use) => scene.subject(use)))];
  const [plain, left] = roles.marks.isMade(lits[0]) ? ["Every other value", "one value"] : ["Every value", "no value"];
  const isShort =
    names.length > 0 &&
    names.length <= MOST_PLACES_NAMED &&
    !limits.some((use) => roles.isMain(use) || roles.isRoutine(use));
  return [
    ...(isShort
      ? [
          `Given ${earlier.some(roles.marks.rulesOut) ? "its notes and " : ""}what stands in ${listed(names)}, ${left} is left for ${cell}. So`,
        ]
      : []),
    `${plain} is ruled out for ${cell}, so`,
  ];
}

function lineGoingOn(scene: Scene, leads: readonly Lead[]): string[] {
  const [{ uses, lits }] = leads;
  const [place, again] = [
    scene.subject(uses[0]).replace(/^the \S+ at /, ""),
    leads.length > 1 ? ", and so on from there" : "",
  ];
  if (hasForm(scene.use(uses[0]), "seam"))
    return [`No border can have a loose end at ${place}${leads.length > 1 ? " or beyond" : ""}. So`];
  const detail = scene.detail(uses[0]);
  if (detail) return [`${detail} So`];
  const isEnd = lits.filter(scene.roles.marks.isMade).length === 1;
  return [
    isEnd
      ? `The line at ${place} has only one way on${again}. So`
      : `The line must pass ${place}, which has just two ways left${again}. So`,
  ];
}

/** With the checker's account of what the opposite would break, if it sees that. */
function otherwise(scene: Scene, lead: Lead, sequel: string): string[] {
  const opposite = not(lead.lits[0]);
  const found = scene.with([opposite]).breach(lead.uses[0]);
  const told = found && `If ${sayFacts(scene.puzzle, scene.facts([opposite]))}, ${clauseOf(found.message)}. So`;
  return [...(told ? [told] : []), ...demanding(scene, lead, sequel)];
}

/** The regions that some marks add to, each by a clue or else by its first cell. */
function regionsGrowing(scene: Scene, lits: readonly Lit[]): string[] {
  const { puzzle } = scene;
  const { views } = scene.with(lits).board;
  const regions = scene.facts(lits).flatMap(({ layer, mark, value }) => {
    const view = views[layer];
    return view instanceof Borders && value === NO ? (view.at(puzzle.grid.edges[mark][0]) ?? []) : [];
  });
  return [...new Set(regions)].map(({ cells }) =>
    puzzle.grid.name(cells.find((cell) => puzzle.hasClue(cell)) ?? cells[0]),
  );
}

function wayOut(scene: Scene, leads: readonly Lead[]): string[] {
  const [lead] = leads;
  const use = scene.use(lead.uses[0]);
  if (hasForm(use, "passes", "seam")) return lineGoingOn(scene, leads);
  if (hasForm(use, "connected")) return otherwise(scene, lead, "Some of them have only one way to the others, so");
  const names =
    isNowhere(use.remark().at) && !scene.detail(use.enabled)
      ? regionsGrowing(
          scene,
          leads.flatMap(({ lits }) => lits),
        )
      : [];
  const subject =
    ["There is", `The region at ${names[0]} has`][names.length] ?? `The regions at ${listed(names)} each have`;
  return demanding(
    scene,
    lead,
    `${subject} ${lead.isTried ? "no room for that any other way" : "only one way to grow"}, so`,
  );
}

function countNeedingAll(scene: Scene, lead: Lead): string[] {
  const isOne = lead.lits.length === 1;
  const isClause = scene.use(lead.uses[0]).forms.length === 0 && countsOf(scene.use(lead.uses[0])).length > 0;
  return demanding(
    scene,
    lead,
    isClause && isOne
      ? "Only one place is still open, so"
      : `That needs ${isOne ? "the one place that is" : "all the places that are"} left, so`,
  );
}

/** For marks that follow with no use of their own: the words of the clues behind them, or of the rule. */
function plainly(scene: Scene, { lits }: Lead, { uses }: Grounds): string[] {
  const messages = [...new Set(uses.map((use) => scene.message(use)))];
  const isOfSizes = uses.length > 0 && uses.every((use) => hasForm(scene.use(use), "group"));
  if (isOfSizes && scene.roles.marks.kindOf(lits[0]) === "sized-regions")
    return ["Cells with different numbers lie in different regions. So"];
  const rule = scene.ruleAgainst(lits[0]) ?? (uses.length > 0 ? scene.use(uses[0]).rule : undefined);
  return [
    ...(messages.length > 0 ? [`${messages.join(" ")} So`] : []),
    ...(rule ? [`${rule.sentenceOn?.(scene.puzzle) ?? rule.sentence} So`] : []),
    "As the clues stand,",
  ];
}

/** Openings that end before a step's marks, from the fullest to the shortest. */
function sayReason(scene: Scene, leads: readonly Lead[], grounds: Grounds): string[] {
  const [lead] = leads;
  const { technique, cover, ways } = lead;
  if (cover) return sayCover(scene, cover, technique === "colouring");
  if (ways) return sayWays(scene, ways, grounds.uses);
  switch (technique) {
    case "free-choice":
      return ["The symmetry turns each solution into the others, so one choice is free. Say that"];
    case "count-full": {
      const full = leads.filter((own) => own.technique === technique);
      if (full.length > 1) {
        const names = listed([...new Set(full.map(({ uses }) => scene.subject(uses[0])))]);
        const messages = [...new Set(full.map(({ uses }) => scene.message(uses[0])))];
        const isRepetitive = new Set(messages.map((message) => message.replace(/\d+/g, ""))).size < messages.length;
        const fuller = isRepetitive ? [] : [`${messages.join(" ")} These counts are full, so`];
        return [...fuller, `${capitalised(names)} can take no more, so`];
      }
      const use = scene.use(lead.uses[0]);
      const isNotAll = countsOf(use).every(
        ({ lits, least, most }) => least <= 0 && most > 1 && most === lits.length - 1,
      );
      if (use.forms.length === 0 || isNotAll) return demanding(scene, lead, "Only one place is still open, so");
      const isNone = countsOf(use).every(({ most }) => most === 0);
      return demanding(scene, lead, isNone ? "So" : "That count is full, so");
    }
    case "count-needs-all":
      return countNeedingAll(scene, lead);
    case "last-place":
      return demanding(scene, lead, "Only one place is left for it, so");
    case "last-value":
      return lastValue(scene, lead, grounds);
    case "only-way-out":
      return wayOut(scene, leads);
    case "group-full":
      return demanding(scene, lead, "That leaves no room for more, so");
    case "would-merge":
      return demanding(
        scene,
        lead,
        formsOf(scene.use(lead.uses[0]), "group").some(({ root }) => root !== undefined)
          ? "Joining another group would make too many, so"
          : "So",
      );
    case "cut-off":
      return demanding(scene, lead, "A part that is walled off cannot join them, so");
    case "closes-early":
      return [
        `If ${sayFacts(scene.puzzle, scene.facts([not(lead.lits[0])]))}, the loop ${lead.isTried ? "goes on to close" : "closes"} before it has taken in everything. So`,
      ];
    case "out-of-reach":
      return leads.length > 1
        ? [`${scene.sweeping(leads.map(({ uses }) => uses[0]))} No group can get that far, so`]
        : demanding(scene, lead, "No group can get that far, so");
    case "ways":
      return demanding(scene, lead, "All the ways that are left agree that");
    case "crossings":
      return [sayCut(scene, lead.uses[0], lead.lits[0])];
    case "inside-outside":
      return sayInsideAndOutside(scene, lead);
    case "neck":
      return sayNeck(scene, lead);
    case "grid-points":
      return demanding(scene, lead, "The highlighted cells waste all that they may, so");
    default:
      return (lead.uses.length > 0 ? byRule : plainly)(scene, lead, grounds);
  }
}

/** A step that is no what-if. `prefaces` are sentences to put first if there is room. */
export function sayStep(
  scene: Scene,
  leads: readonly Lead[],
  grounds: Grounds,
  lits: readonly Lit[],
  prefaces: readonly string[],
): string {
  const [{ uses, technique }] = leads;
  const plain = sayReason(scene, leads, grounds);
  const openings = [...prefaces.flatMap((preface) => plain.map((rest) => `${preface} ${rest}`)), ...plain];
  const isByExample =
    technique === "closes-early" || (technique === "only-way-out" && hasForm(scene.use(uses[0]), "connected"));
  const { isMade } = scene.roles.marks;
  const isAlike = lits.length > 1 && lits.every((lit) => isMade(lit) === isMade(lits[0]));
  if (!isByExample || !isAlike || !plain[0].startsWith("If ")) return concluding(openings, scene.news(lits));
  const first = concluding(openings, scene.news(lits.slice(0, 1)));
  return fitting(scene.news(lits.slice(1)).map((rest) => `${first} Likewise, ${rest}.`));
}
