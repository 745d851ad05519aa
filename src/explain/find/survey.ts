import { type Lit, not } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import type { Position } from "../position.ts";
import type { Focus } from "./foci.ts";
import type { Way } from "./lead.ts";

export const MOST_WAYS_LISTED = 24;
const MOST_BRANCHES = 300;
const MOST_BRANCHES_FOR_CANDIDATES = 900;

export interface Survey {
  readonly ways: readonly Way[];
  readonly isWhole: boolean;
  /** The marks that all ways have. */
  readonly common: readonly Lit[];
  /** How many alternatives were tried. */
  readonly branches: number;
}

/** Goes through the ways of one focus, as far as its branches last. */
export class Walk {
  /** If it is given, it gathers the uses at which ways have failed. */
  blamed: Set<Lit> | undefined;
  private readonly choices: Lit[] = [];

  constructor(
    private readonly position: Position,
    private readonly ahead: Lookahead,
    private readonly focus: Focus,
    private readonly start: number,
    public branches: number,
  ) {}

  /** Adds ways until there are `wanted`. True if it has seen all that there are. */
  collect(ways: Way[], wanted: number, isReversed = false): boolean {
    const { ahead, choices } = this;
    const options = this.focus.branch(ahead);
    if (!options)
      return ways.push({ choices: [...choices], marks: this.position.marksSince(ahead, this.start) }) < wanted;
    return (isReversed ? options.toReversed() : options).every((option) => {
      if (--this.branches < 0) return false;
      choices.push(option);
      const isDone = ahead.trying([option], (stands) =>
        stands ? this.collect(ways, wanted, isReversed) : this.blame(),
      );
      choices.pop();
      return isDone;
    });
  }

  private blame(): true {
    for (const lit of this.blamed ? this.ahead.causesOfFailure() : [])
      if (this.position.premises.isSwitch(lit)) this.blamed?.add(lit);
    return true;
  }
}

export const commonTo = ([first, ...others]: readonly Way[]): Lit[] =>
  first ? first.marks.filter((lit) => others.every(({ marks }) => marks.includes(lit))) : [];

export function surveyOf(position: Position, ahead: Lookahead, focus: Focus, takesMany = true): Survey {
  const { now } = ahead;
  const isPencilled = focus.scope?.some(position.roles.marks.isPencilled) === true;
  const most = isPencilled ? MOST_BRANCHES_FOR_CANDIDATES : MOST_BRANCHES;
  const walk = new Walk(position, ahead, focus, now, most);
  return ahead.trying([...focus.about, ...focus.helpers], () => {
    const ways: Way[] = [];
    if (walk.collect(ways, MOST_WAYS_LISTED + 1))
      return { ways, isWhole: true, common: commonTo(ways), branches: most - walk.branches };
    const last: Way[] = [];
    if (focus.scope && takesMany) walk.collect(last, 1, true);
    // Too many to list: each mark that those seen share stands if no way lacks it.
    let doubtful = last.length > 0 ? commonTo([...ways, ...last]).filter((lit) => position.targets.has(lit)) : [];
    const common: Lit[] = [];
    for (let lit = doubtful.pop(); lit !== undefined; lit = doubtful.pop()) {
      const others: Way[] = [];
      if (ahead.trying([not(lit)], (stands) => !stands || walk.collect(others, 1))) common.unshift(lit);
      for (const { marks } of others) doubtful = doubtful.filter((mark) => marks.includes(mark));
    }
    return { ways: [...ways.slice(0, 1), ...last], isWhole: false, common, branches: most - walk.branches };
  });
}
