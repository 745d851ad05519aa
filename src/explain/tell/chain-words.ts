import { counted } from "../../base/words.ts";
import type { Place } from "../../grid/place.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Lit } from "../../sat/literal.ts";
import { type Inference, isQuiet } from "../argument.ts";
import type { Fact } from "../premises.ts";
import { hasForm } from "../roles.ts";
import { sayBreach } from "./breach-words.ts";
import type { Chain, Link } from "./chain.ts";
import { sayFacts } from "./mark-words.ts";
import { sayCut } from "./part-words.ts";
import { concluding, fitting, type Scene } from "./scene.ts";

/** One link of a what-if. The first has the supposition, and the last the rule that breaks and no marks of its own. */
export interface ToldLink {
  readonly text: string;
  readonly at: Place;
  readonly marks: readonly Fact[];
  /** In the last: the id of the rule that breaks. */
  readonly rule?: string;
  /** Why the opposite of its mark fails, if that does not follow at once. */
  readonly chain?: readonly ToldLink[];
}

/** The length of a chain, with its supposition, its breach and the links of the chains inside it. */
export const linksIn = (chain: readonly Pick<ToldLink, "chain">[] = []): number =>
  chain.reduce((count, link) => count + 1 + linksIn(link.chain), 0);

function sayLink(scene: Scene, { uses, lits }: Inference): string {
  const [use] = uses;
  const news = scene.news(lits);
  if (scene.roles.isFilling(use)) return concluding(["Nothing else is left, so"], news);
  if (hasForm(scene.use(use), "passes") && !scene.detail(use)) return concluding(["The line must go on, so"], news);
  if (hasForm(scene.use(use), "sides")) return concluding([sayCut(scene, use, lits[0])], news);
  if (hasForm(scene.use(use), "seam")) return concluding(["No border can have a loose end, so"], news);
  return concluding([`${scene.demand(use, uses)} So`, "Then"], news);
}

function lastLink(scene: Scene, { uses }: Inference, quiet: readonly Lit[]): ToldLink {
  const { roles } = scene;
  const { clause, at, isVague, rule } = sayBreach(scene, uses);
  const [use] = uses;
  const demands = uses.filter((lit) => !roles.isRoutine(lit));
  const isSearch = demands.length > 1 && isVague;
  const messages = [...new Set(demands.map((lit) => scene.message(lit)))];
  const texts = isSearch
    ? [
        `But then these clash. ${messages.join(" ")}`,
        `But then ${clause}, given the rules at the other highlighted places.`,
      ]
    : [`But then ${clause}.`];
  return {
    text: fitting([...texts, "But then a rule breaks at the highlighted place."]),
    at: joinPlaces([at, scene.placeOf(uses)]),
    marks: scene.facts(quiet),
    rule: rule ?? (use === undefined || roles.isFilling(use) ? undefined : scene.use(use).rule.id),
  };
}

function trialLink(scene: Scene, { lits }: Link, trial: Chain): Omit<ToldLink, "marks"> {
  const chain = tellChain(scene, trial);
  const [supposed, end] = [sayFacts(scene.puzzle, scene.facts([trial.supposed])), chain[chain.length - 1]];
  const news = scene.news(lits);
  const isShort = chain.length <= 2;
  const openings = [`If ${supposed}, ${end.text.replace(/^But then /, "")} So`, `Trying that ${supposed} fails. So`];
  const text = concluding(openings.slice(isShort ? 0 : 1), news);
  return { text, at: joinPlaces([end.at, scene.placeOf([], lits)]), ...(!isShort && { chain }) };
}

/** Bookkeeping is drawn with the link that follows it, and a line that goes on and on is one link. */
export function tellChain(start: Scene, { supposed, links, breach }: Chain): ToldLink[] {
  const { roles, puzzle } = start;
  const first = start.facts([supposed]);
  const told: ToldLink[] = [
    { text: `Suppose that ${sayFacts(puzzle, first)}.`, at: start.placeOf([], [supposed]), marks: first },
  ];
  let [scene, quiet]: [Scene, Lit[]] = [start.with([supposed]), []];
  let run: Link | undefined;
  const drawn = (lits: readonly Lit[]): Lit[] => lits.filter((lit) => !roles.marks.isNeverDrawn(lit));
  for (const link of links) {
    if (!link.trial && isQuiet(roles, link)) quiet.push(...drawn(link.lits));
    else {
      const goesOn = !link.trial && hasForm(scene.use(link.uses[0]), "passes");
      const before = goesOn && run ? told.pop() : undefined;
      const whole =
        before && run ? { ...link, uses: [...run.uses, ...link.uses], lits: [...run.lits, ...link.lits] } : link;
      const words = link.trial
        ? trialLink(scene, link, link.trial)
        : { text: sayLink(scene, whole), at: scene.placeOf(whole.uses, whole.lits) };
      told.push({
        ...words,
        marks: [...(before?.marks ?? []), ...scene.facts(roles.marks.worthSaying([...quiet, ...link.lits]))],
      });
      [quiet, run] = [[], goesOn ? whole : undefined];
    }
    scene = scene.with(link.lits);
  }
  return [...told, lastLink(scene, breach, quiet)];
}

/** Openings for a what-if's own short text, which end before its marks. */
export function sayWhatIf([first, ...links]: readonly ToldLink[]): string[] {
  const end = links[links.length - 1].text.replace(/^But then /, "");
  const moves = links.length > 1 ? `After ${counted(links.length - 1, "forced move")},` : "Then";
  return [`${first.text} ${moves} ${end} So`, `${first.text} ${moves} a rule breaks. So`];
}
