import { type Lit, not } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import { argumentOf, usesIn } from "../argument.ts";
import type { Position } from "../position.ts";
import { formsOf, hasForm } from "../roles.ts";
import type { Foci, Focus } from "./foci.ts";
import { type Branch, type Lead, leadOf, type Way } from "./lead.ts";
import { commonTo, Walk } from "./survey.ts";

const MOST_BRANCHES_FOR_AN_OPTION = 400;
const FOR_AN_OPTION = 6;

/** Goes through a choice such as which clue counts a room. An option is out if it leaves some place no way at all. */
export function optionLeads(position: Position, foci: Foci): Lead[] {
  const { premises, roles, stateOf } = position;
  const structure = roles.switches.filter(
    (use) => roles.isRoutine(use) || hasForm(premises.useOf(use), "connected", "closes"),
  );
  return position.look((ahead) =>
    roles.switches.flatMap((use) => {
      const [choice] = formsOf(premises.useOf(use), "choice");
      const options = choice?.say ? choice.lits.filter((lit) => stateOf(lit) === 0) : [];
      if (options.length < 2) return [];
      const isLocal = roles.scopeOf(use).length > 0;
      const places = (isLocal ? foci.of(use) : foci.singles()).filter(({ isChoice }) => !isChoice);
      const { rule } = premises.useOf(use);
      const kin = isLocal ? [use] : roles.switches.filter((other) => premises.useOf(other).rule === rule);
      const ways = options.map((option) => optionTried(position, ahead, option, [...kin, ...structure], places));
      const barred = ways.filter(({ barredBy }) => barredBy);
      if (barred.length === 0) return [];
      const live = ways.filter(({ barredBy }) => !barredBy);
      const lits = roles.marks.worthSaying(commonTo(live).filter((lit) => position.targets.has(lit)));
      const uses = [...new Set([use, ...kin, ...structure, ...barred.flatMap(({ barredBy = [] }) => barredBy)])];
      const branch: Branch = (now) => {
        const way = ways.find(({ choices }) => now.stateOf(choices[0]) >= 0);
        return way && now.stateOf(way.choices[0]) === 0 ? way.choices : way?.leavesNoWay?.(now);
      };
      const notes = [...barred.map(({ choices }) => not(choices[0])), ...(live.length === 1 ? live[0].choices : [])];
      return {
        ...leadOf("ways", uses, lits, FOR_AN_OPTION),
        notes,
        ways: { about: [use], all: ways, isWhole: true, branch },
      };
    }),
  );
}

function optionTried(
  position: Position,
  ahead: Lookahead,
  option: Lit,
  uses: readonly Lit[],
  places: readonly Focus[],
): Way {
  const { now } = ahead;
  return ahead.trying([option, ...uses], (stands) => {
    if (!stands) return { choices: [option], marks: [], barredBy: usesIn(argumentOf(position.roles, ahead)) };
    const way = { choices: [option], marks: position.marksSince(ahead, now) };
    for (const focus of position.truth[option] > 0 ? [] : places) {
      position.premises.model.tick();
      const walk = new Walk(position, ahead, focus, now, MOST_BRANCHES_FOR_AN_OPTION);
      const blamed = new Set(focus.about);
      walk.blamed = blamed;
      const own = [...focus.about, ...focus.helpers];
      const isOut = ahead.trying(own, (fits) => !fits || walk.collect([], 1));
      if (isOut) return { ...way, barredBy: [...new Set([...blamed, ...own])], leavesNoWay: focus.branch };
    }
    return way;
  });
}
