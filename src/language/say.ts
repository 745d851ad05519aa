// Puts an expression into a solver's words.
import { listed } from "../base/words.ts";
import { isBareWord, type Syntax } from "./syntax.ts";
import type { Term } from "./term.ts";

const table = (rows: Readonly<Record<string, string>>): ReadonlyMap<string, string> => new Map(Object.entries(rows));

const NOUNS = table({
  ...{
    this: "the place itself",
    here: "it",
    grid: "the grid",
    rows: "the rows",
    columns: "the columns",
    areas: "the areas",
  },
  ...{ neighbours: "the cells beside it", touching: "the cells that touch it", diagonal: "its diagonal neighbours" },
  ...{ knight: "the cells a knight's move away", block: "its 3x3 block", ring: "the ring round it" },
  ...{ linked: "the cells before and after it", first: "the first", second: "the second", last: "the last" },
  ...{ north: "north", east: "east", south: "south", west: "west", printed: "its printed number" },
});
/** After a count. */
const SCOPES = table({
  neighbours: "beside it",
  touching: "touching it",
  knight: "a knight's move away",
  ring: "round it",
  sides: "",
});
const FUNCTIONS = table({
  ...{ sum: "the sum of", product: "the product of", max: "the largest of", min: "the smallest of" },
  ...{ difference: "the difference of", visible: "the number visible among", distinct: "the different ones among" },
  ...{
    ray: "the cells to the",
    next: "its neighbour to the",
    side: "its side to the",
    leg: "its straight line to the",
  },
});
const STATES = table({
  ...{ turns: "the line turns there", straight: "the line goes straight there", ends: "a line ends there" },
  ...{ visited: "a line visits it", inside: "it is inside the loop", rim: "it is on the rim", lies: "it lies" },
  ...{
    true: "anything will do",
    never: "there must be none",
    false: "there must be none",
    "one-loop": "the lines are one loop",
    "one-crossing-loop": "the lines are one loop",
    border: "it is a border",
  },
});
const ADJECTIVES =
  "shaded unshaded drawn blocked open visited straight empty odd even prime square connected different consecutive increasing marked".split(
    " ",
  );
const COUNTED = table({
  lies: "liar",
  inside: "cell inside the loop",
  rim: "cell on the rim",
  turns: "turn",
  ends: "line end",
});
const SIGNS = table({
  ...{
    "=": "is",
    is: "is",
    "!=": "is not",
    "is not": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
  },
  ...{
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
    mod: "modulo",
    to: "to",
    fits: "match, in any order,",
  },
});
const QUANTITIES = table({
  "=": "exactly",
  is: "exactly",
  "!=": "any number but",
  "<": "fewer than",
  "<=": "at most",
  ">": "more than",
  ">=": "at least",
});

export const letterOf = (value: number): string => String.fromCharCode(64 + value);
const spaced = (name: string): string => name.replaceAll("-", " ");
const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
const plural = (noun: string): string =>
  noun.replace(/^(cell|\S+ cell|\S+ end|\S+)(?= |$)/, (head) => (head.endsWith("s") ? head : `${head}s`));

/** How a sentence speaks of the cells that meet a condition: of one, of several, and after "is". */
export function cellsThatAre(condition: string): { one: string; many: string; state: string } {
  if (!/^[a-z][\w-]*$/i.test(condition))
    return { one: `cell where ${condition}`, many: `cells where ${condition}`, state: `such that ${condition}` };
  const word = spaced(condition);
  return ADJECTIVES.includes(word) || /..ed$|^(inside|black|white|grey)$/.test(word)
    ? { one: `${word} cell`, many: `${word} cells`, state: word }
    : { one: word, many: plural(word), state: `taken by ${withArticle(word)}` };
}

/** A demand on how many there are of something. */
export interface CountDemand {
  /** Such as "exactly 2 stars". */
  readonly wanted: string;
  /** The count, or the list that has to have some or none. */
  readonly counted: Syntax;
  /** What is counted has a name, such as "star". */
  readonly isPlain: boolean;
}

const isNamed = (things: Syntax): boolean => isBareWord(things.kind === "in" ? things.args[0] : things);

export class Sayer {
  constructor(
    private readonly terms: ReadonlyMap<Syntax, Term>,
    /** The value of a number at the place that is spoken of, if the puzzle settles it. */
    private readonly settledValue: (term: Term) => number | undefined = () => undefined,
  ) {}

  countDemand(syntax: Syntax): CountDemand | undefined {
    const { kind, name, args } = syntax;
    const [left, right] = args;
    if (kind === "word" && args.length === 1 && (name === "any" || name === "no"))
      return {
        wanted: name === "no" ? `no ${this.things(left, false)}` : withArticle(this.things(left, false)),
        counted: left,
        isPlain: isNamed(left),
      };
    if (!QUANTITIES.has(kind) || left.kind !== "word" || left.name !== "count" || left.args.length !== 1)
      return undefined;
    const amount = this.noun(right);
    const things = this.things(left.args[0], amount !== "1");
    if (!/^\d+$/.test(amount)) return undefined;
    return {
      wanted:
        amount === "0" && QUANTITIES.get(kind) === "exactly"
          ? `no ${things}`
          : `${QUANTITIES.get(kind)} ${amount} ${things}`,
      counted: left,
      isPlain: isNamed(left.args[0]),
    };
  }

  clause(syntax: Syntax): string {
    const { kind, name, args } = syntax;
    const count = this.countDemand(syntax);
    if (count) return `there ${/^(an?|no|\w+( \w+)? 1) \w+[^s]\b/.test(count.wanted) ? "is" : "are"} ${count.wanted}`;
    if (kind === "and" || kind === "or")
      return args
        .map((arg) =>
          arg.kind === "if"
            ? `(${this.clause(arg)})`
            : arg.kind === "or" && kind === "and"
              ? `either ${this.clause(arg)}`
              : this.clause(arg),
        )
        .join(kind === "or" ? ", or " : " and ");
    if (kind === "not") return this.denied(args[0]);
    if (kind === "if")
      return `if ${this.clause(args[0])}, then ${this.clause(args[1])}${args[2] ? `, and otherwise ${this.clause(args[2])}` : ""}`;
    if (kind === "of")
      return isBareWord(args[0])
        ? this.clause({ ...args[0], args: [args[1]] })
        : `at ${this.noun(args[1])}, ${this.clause(args[0])}`;
    if (kind === "in" || kind === "for")
      return this.terms.get(syntax)?.type === "truth"
        ? `${this.noun(args[0])} is among ${this.noun(args[1])}`
        : this.quantified("each", syntax);
    if (kind !== "word")
      return QUANTITIES.has(kind) || kind === "is not" || kind === "fits"
        ? this.comparison(syntax)
        : `${this.noun(syntax)} exists`;
    if (name === "goes")
      return `a line leaves ${args.length > 1 ? this.noun(args[0]) : "it"} to the ${this.way(args[args.length - 1])}`;
    if (name === "touch" && args.length === 2) return `${this.noun(args[0])} and ${this.noun(args[1])} share a side`;
    if (name === "keeps" || name === "breaks") return `it ${name} the rule "${args[0]?.name}"`;
    if (name === "among" && args.length === 2) return `${this.noun(args[0])} is among ${this.noun(args[1])}`;
    const [over] = args;
    if (["all", "any", "no"].includes(name) && args.length === 1) return this.quantified(name, over);
    const state = STATES.get(name);
    if (state)
      return over
        ? `${state.replace(/ there$/, "").replace(/\bit\b/, this.noun(over))}${state.endsWith("there") ? ` at ${this.noun(over)}` : ""}`
        : state;
    const isMany = over !== undefined && ["connected", "different", "consecutive", "increasing", "same"].includes(name);
    const subject = isMany ? this.items(over) : over ? listed(args.map((arg) => this.noun(arg))) : "it";
    if (isMany || ADJECTIVES.includes(name))
      return `${subject} ${isMany ? "are" : "is"} ${name === "same" ? "all the same" : name}`;
    return `${subject} ${this.terms.get(syntax)?.op === "shape" ? "is" : "has"} ${withArticle(spaced(name))}`;
  }

  noun(syntax: Syntax): string {
    const { kind, name, args } = syntax;
    const term = this.terms.get(syntax);
    const value = term?.type === "number" && kind !== "letter" ? this.settledValue(term) : undefined;
    if (value !== undefined && term?.lookup?.id === "letter") return letterOf(value);
    if (value !== undefined || kind === "number" || kind === "letter") return `${value ?? name}`;
    if (term?.type === "truth") return `whether ${this.clause(syntax)}`;
    if (kind === "list") return listed(args.map((arg) => this.noun(arg)));
    if (kind === "if")
      return `${this.noun(args[1])} if ${this.clause(args[0])}${args[2] ? `, or else ${this.noun(args[2])}` : ""}`;
    if (kind === "in" || kind === "for") return this.items(syntax);
    if (kind === "where" || kind === "until") return `${this.noun(args[0])} ${kind} ${this.clause(args[1])}`;
    if (kind === "of")
      return isBareWord(args[0])
        ? this.noun({ ...args[0], args: [args[1]] })
        : `${this.noun(args[0])} from ${this.noun(args[1])}`;
    if (kind !== "word") return args.map((arg) => this.noun(arg)).join(` ${SIGNS.get(kind) ?? kind} `);
    if (args.length === 0)
      return NOUNS.get(name) ?? (term?.op === "slot" ? name : `${term?.free.length ? "its" : "the"} ${spaced(name)}`);
    if (name === "join" && args.length === 1) return this.noun(args[0]);
    if (name === "reversed") return `${this.noun(args[0])} from the other end`;
    if (name === "between") return `the edge between ${listed(args.map((arg) => this.noun(arg)))}`;
    if (["ray", "next", "side", "leg"].includes(name) && args.length === 1)
      return `${FUNCTIONS.get(name)} ${this.way(args[0])}`;
    if (name === "count") return `the number of ${this.things(args[0], true)}`;
    if (/group|runs|stretches|masses/.test(name))
      return `${name.endsWith("s") ? "the" : "its"} ${spaced(name)} of ${this.things(args[args.length - 1], true)}`;
    if (name === "sight") return `the cells in its sight until ${this.clause(args[args.length - 1])}`;
    const isOfList = args.length === 1 && /^(sum|product|max|min|visible|distinct)$/.test(name);
    return `${FUNCTIONS.get(name) ?? `the ${spaced(name)} of`} ${isOfList ? this.items(args[0]) : listed(args.map((arg) => this.noun(arg)))}`;
  }

  /** After "each". */
  places(syntax: Syntax, isPlural = false): string {
    const { kind, name, args } = syntax;
    if (kind === "two") return `two ${name && `${name} `}${this.places(args[0], true)}`;
    if (kind === "where")
      return args[0].name === "outside" && isBareWord(args[1])
        ? `outside ${args[1].name}`
        : `${this.places(args[0], isPlural)} where ${this.clause(args[1])}`;
    if (kind === "of") return `${this.places(args[0], isPlural)} of ${this.things(args[1], true)}`;
    if (kind !== "word") return `cell where ${this.clause(syntax)}`;
    if (name === "blocks") return `${args.map((arg) => arg.name).join("x")} block`;
    if (name === "runs-across") return `run across ${args[0].name} borders`;
    if (name.endsWith("-in-line")) return `${args[0].name} ${name.replace("-in-", " in a ")}`;
    const noun =
      name === "outside"
        ? "place outside"
        : ADJECTIVES.includes(name)
          ? `${name} cell`
          : name === "boxes"
            ? "box"
            : spaced(name).replace(/(?<![su])s$/, "");
    return isPlural ? plural(noun) : noun;
  }

  /** After "to the". */
  private way(syntax: Syntax): string {
    const said = this.noun(syntax);
    return /^(north|east|south|west)$/.test(said) ? said : `side that ${said} names`;
  }

  private comparison(syntax: Syntax): string {
    const {
      kind,
      args: [left, right],
    } = syntax;
    const isOfTruths = [left, right].every((side) => this.terms.get(side)?.type === "truth");
    if (isOfTruths)
      return `${this.clause(left)} just when ${kind === "=" || kind === "is" ? this.clause(right) : this.denied(right)}`;
    const isQuality = kind.startsWith("is") && isBareWord(right) && this.terms.get(right)?.type !== "number";
    return `${this.noun(left)} ${SIGNS.get(kind)} ${isQuality ? spaced(right.name) : this.noun(right)}`;
  }

  private denied(syntax: Syntax): string {
    const said = this.clause(syntax);
    if (said === "a line visits it") return "no line visits it";
    const isSimple = syntax.kind === "word" && /^it (is|has an?) /.test(said);
    return isSimple
      ? said.replace(/^it is/, "it is not").replace(/^it has an?/, "it has no")
      : `it is not so that ${said}`;
  }

  private quantified(name: string, over: Syntax): string {
    const which = name === "any" ? "some" : name === "no" ? name : "every";
    if (over.name === "join" && over.args.length === 1) return this.quantified(name, over.args[0]);
    const inner = (body: Syntax): string =>
      this.terms.get(body)?.type.endsWith("[]")
        ? this.quantified(name === "no" ? "any" : name, body)
        : this.clause(body);
    if (over.kind === "for") return `for ${which} ${over.name} in ${this.noun(over.args[0])}, ${inner(over.args[1])}`;
    return over.kind === "in"
      ? `in ${which} one of ${this.noun(over.args[1])}, ${inner(over.args[0])}`
      : `in ${which} one of its places, ${this.clause(over)}`;
  }

  /** "the values in its row". */
  private items(syntax: Syntax): string {
    const { kind, name, args } = syntax;
    if (kind === "for") return `${this.noun(args[1])}, for each ${name} in ${this.noun(args[0])}`;
    const body = kind === "in" ? args[0] : syntax;
    const type = this.terms.get(body)?.type;
    if (kind !== "in" && type?.endsWith("[]")) return this.noun(syntax);
    const what =
      type === "truth"
        ? this.things(body, true)
        : isBareWord(body)
          ? plural(spaced(body.name))
          : `values of ${this.noun(body)}`;
    return `the ${what}${kind === "in" ? ` in ${this.noun(args[1])}` : ""}`;
  }

  /** What is counted: "shaded cells in its area". */
  private things(syntax: Syntax, isPlural: boolean): string {
    const { kind, args } = syntax;
    const [body, set] = kind === "in" ? args : kind === "for" ? [args[1], args[0]] : [syntax];
    if (!set && syntax.name === "join" && args.length === 1) return this.things(args[0], isPlural);
    if (!set && this.terms.get(syntax)?.type.endsWith("[]"))
      return `${isPlural ? "items" : "item"} among ${this.noun(syntax)}`;
    const isOfEdges = set?.name === "sides" || body.name === "drawn";
    const item = kind === "for" ? "choice" : isOfEdges ? (set?.name === "sides" ? "side" : "line") : "cell";
    const own = !isBareWord(body)
      ? undefined
      : ADJECTIVES.includes(body.name)
        ? `${body.name} ${item}`
        : (COUNTED.get(body.name) ?? spaced(body.name));
    const noun = own ?? item;
    const scope =
      set &&
      ((isBareWord(set) ? SCOPES.get(set.name) : undefined) ??
        `${kind === "for" ? `of ${syntax.name} ` : ""}in ${this.noun(set)}`);
    return [
      isPlural ? (own?.endsWith(item) ? `${noun}s` : plural(noun)) : noun,
      scope,
      !own &&
        (body.kind === "for" || body.kind === "in"
          ? `and ${this.things(body, isPlural)}`
          : `where ${this.clause(body)}`),
    ]
      .filter(Boolean)
      .join(" ");
  }
}
