// What `each` means: a list of places, for which a rule holds one by one.
import { sayType } from "./coerce.ts";
import { firstReading, type Resolver, type Scope } from "./resolve.ts";
import { isBareWord, Mistake, type Syntax } from "./syntax.ts";
import { type Grouping, isList, junction, negation, type Term, term } from "./term.ts";
import { mapped } from "./words/counting.ts";
import { alone, groupAt } from "./words/groups.ts";

/** The places that meet a condition, of the first kind that it can speak of. */
function meetingCondition(resolver: Resolver, syntax: Syntax, scope: Scope): Term {
  const among = (kind: string) => (): Term => resolver.bound("where", resolver.phrase(kind, scope), syntax, scope);
  return firstReading(among("grid"), among("edges"), among("dots"), among("grid"));
}

export function placesOf(resolver: Resolver, syntax: Syntax, scope: Scope): Term {
  if (syntax.kind === "two") return twoOf(resolver, syntax, scope);
  if (syntax.kind === "where")
    return resolver.bound("where", placesOf(resolver, syntax.args[0], scope), syntax.args[1], scope);
  const listed = (): Term => {
    const list = runsOf(resolver, syntax, scope) ?? resolver.resolve(syntax, scope);
    if (!isList(list.type)) throw new Mistake(`places belong here, and this is ${sayType(list.type)}.`, syntax.at);
    return list;
  };
  return firstReading(listed, () => meetingCondition(resolver, syntax, scope));
}

/** `run of shaded`: the stretches of every row and column. */
function runsOf(
  resolver: Resolver,
  { kind, args: [word, condition], ...rest }: Syntax,
  scope: Scope,
): Term | undefined {
  if (kind !== "of" || !isBareWord(word) || word.name !== "runs") return undefined;
  const stretches = mapped(resolver.phrase("rows and columns", scope), { itemOf: resolver.variable }, (line) =>
    resolver.apply(
      "stretches",
      [resolver.fitted("truth[]", resolver.bound("map", line, condition, scope), condition)],
      word,
      scope,
    ),
  );
  return resolver.apply("join", [stretches], { ...rest, kind, args: [] }, scope);
}

function twoOf(resolver: Resolver, syntax: Syntax, scope: Scope): Term {
  const {
    name: contact,
    args: [inner],
    at,
  } = syntax;
  const list = placesOf(resolver, inner, scope);
  const cellPairs = resolver.phrase(contact ? `${contact}-cells` : "all-cell-pairs", scope);
  if (list.op === "groups" && list.grouping?.on !== "dots")
    return twoGroups(resolver, cellPairs, list.grouping as Grouping, scope);
  if (!contact) return resolver.apply("pairs", [list], syntax, scope);
  if (list.lookup?.id === "grid") return cellPairs;
  if (list.type === "cell[]")
    return resolver.phrase("a where all(among(here, b) in here)", { ...scope, variables: { a: cellPairs, b: list } });
  if (list.type === "cell[][]" && list.isFixed) return resolver.apply(`${contact}-sets`, [list], syntax, scope);
  throw new Mistake(`only cells, groups, and sets that the puzzle settles can be ${contact}.`, at);
}

/** Two groups are listed for each two cells at which they meet. */
function twoGroups(resolver: Resolver, cellPairs: Term, grouping: Grouping, scope: Scope): Term {
  const ends = (pair: Term): Term[] =>
    ["first", "second"].map((word) => resolver.phrase(word, { ...scope, here: pair }));
  const together = (a: Term, b: Term): Term => term("together", "truth", [a, b], { grouping });
  const pair = resolver.variable(cellPairs);
  const [a, b] = ends(pair);
  const areApart = junction("and", [together(a, a), together(b, b), negation(together(a, b))]);
  const meeting = term("where", cellPairs.type, [cellPairs, areApart], { n: pair.n });
  return mapped(meeting, { itemOf: resolver.variable }, (both) =>
    term(
      "list",
      "cell[][]",
      ends(both).map((end) => groupAt(grouping, alone(end))),
    ),
  );
}

/** The word for one such place, such as "row" or "2x2 block". */
export function nounOf({ kind, name, args }: Syntax): string {
  if (kind === "where" || kind === "of" || kind === "two") return nounOf(args[0]);
  if (kind !== "word") return "";
  if (name === "blocks") return `${args.map((arg) => arg.name).join("x")} block`;
  if (/^runs?\b|-in-line$/.test(name)) return "run";
  return name === "boxes"
    ? "box"
    : name
        .replace(/(?<![su])s$/, "")
        .replace("touching-", "")
        .replaceAll("-", " ");
}
