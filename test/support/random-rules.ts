// Random rules that are well typed, over each kind of answer.

/** `cell`, `edge`, `dot` and `set` are the conditions at such a place; `number` the numbers at a cell. */
export const SETTINGS = {
  shading: {
    keys: { answer: "shading" },
    sizes: [
      [3, 3],
      [2, 4],
      [1, 6],
    ],
    cell: ["shaded", "unshaded"],
  },
  numbers: {
    keys: { answer: "numbers from 0 to 2 or empty" },
    sizes: [
      [2, 2],
      [1, 4],
      [1, 5],
    ],
    cell: ["empty", "value = 1", "odd(value)", "value > number"],
    number: ["value", "value"],
  },
  lines: {
    keys: { answer: "lines" },
    sizes: [
      [2, 3],
      [3, 2],
      [2, 4],
    ],
    cell: ["visited", "turns", "straight", "ends", "inside", "goes(east)"],
    edge: ["drawn"],
    number: ["size(segment(side(east)))", "leg(east)", "leg(north)"],
    set: ["path", "linked"],
    numbers: ["ring-passes"],
    each: ["path", "2 edges in line", "two adjacent paths"],
    whole: ["one-loop"],
  },
  dots: {
    keys: { answer: "lines on dots" },
    sizes: [
      [1, 3],
      [1, 2],
      [2, 1],
    ],
    cell: ["inside", "drawn(side(north))", "any(turns in corners)", "any(size(path) > 2 in corners)"],
    edge: ["drawn"],
    whole: ["one-loop"],
  },
  regions: {
    keys: { answer: "regions" },
    sizes: [
      [2, 3],
      [3, 2],
      [2, 4],
    ],
    cell: ["border(side(east))", "bar(region)"],
    edge: ["border"],
    set: ["region", "region"],
    each: ["region", "region", "two adjacent regions", "two touching regions"],
  },
};

const SIGNS = ["=", "=", "!=", "<", "<=", ">", ">="];
const LINES = ["row", "column", "ray(east)", "ray(north)", "ray(south, east)", "ring"];
const SETS = [...LINES, "neighbours", "touching", "diagonal", "block", "area", "knight"];
const SHAPES = ["square", "rectangle", "bar", "traceable"];

export function randomRule(random, setting) {
  const one = (...options) => {
    const option = random.pick(options.flat().filter(Boolean));
    return typeof option === "function" ? option() : option;
  };
  const small = () => `${random.int(0, 4)}`;
  const plain = () => `(${one(setting.cell, setting.cell, "clue", "rim")})`;
  const open = () => one(setting.cell);
  const set = (depth) =>
    one(
      SETS,
      setting.set,
      setting.set,
      () => `group(${open()})`,
      () => `touching-group(${open()})`,
      () => `masses(${open()})`,
      () => `sight(${open()})`,
      depth > 0 && [
        () => `(${set(depth - 1)} where ${truth(depth - 1)})`,
        () => `(${one(LINES)} until ${truth(depth - 1)})`,
        () => `(${set(depth - 1)} and ${set(depth - 1)})`,
        () => `neighbours(${set(depth - 1)})`,
        () => `take(${one(LINES)}, ${number(0)})`,
        () => `amid(${one(LINES)}, ${open()})`,
        () => `linked-group(${one(setting.edge, `all(${open()} in cells)`)})`,
      ],
    );
  const numbers = (depth) =>
    one(
      () => `(${number(depth)} in ${set(depth)})`,
      () => `(${number(depth)} in ${one(LINES)})`,
      setting.numbers,
      () => `visible-ones(${number(0)} in ${one(LINES)})`,
      () => `(size in once(group(${open()}) in ${set(0)}))`,
      () => `runs(${open()} in ${one(LINES)})`,
      () => `distinct(${number(depth)} in ${set(0)})`,
      () => `(${number(depth)} + i for i in 0 to 1)`,
    );
  const number = (depth) =>
    depth <= 0
      ? one(
          small,
          "number",
          "column-number",
          setting.number,
          setting.number,
          () => `count(${plain()} in ${set(0)})`,
          () => `size(${set(0)})`,
        )
      : one(
          () => number(0),
          () => `count(${truth(depth - 1)} in ${set(depth - 1)})`,
          () =>
            `${one("sum", "sum", "max", "min", "first", "last", "visible", "size", "difference")}(${numbers(depth - 1)})`,
          () => `product(${one("number", setting.number, "1 + column-number")} in (neighbours where ${open()}))`,
          () => `product(size in once(group(${open()}) in neighbours))`,
          () => `item(${numbers(depth - 1)}, ${number(0)})`,
          () => `(${number(depth - 1)} ${one("+", "+", "-", "*", "/", "mod")} ${number(depth - 1)})`,
          () =>
            `(if ${truth(depth - 1)} then ${number(depth - 1)}${random.chance(0.7) ? ` else ${number(depth - 1)}` : ""})`,
          () => `${one("size", "width", "height", "concave-corners", "shape-letter")}(${set(depth - 1)})`,
          setting.edge && (() => `count(${one(setting.edge)} in ${one("sides", () => `outline(${set(0)})`)})`),
        );
  const truth = (depth) =>
    depth <= 0
      ? plain()
      : one(
          () => `(${number(depth - 1)} ${one(SIGNS)} ${number(depth - 1)})`,
          () => `(${number(depth)} ${one(SIGNS)} ${small()})`,
          () => `(${truth(depth - 1)} ${one("and", "or", "or", "=", "!=")} ${truth(depth - 1)})`,
          () => `(not ${truth(depth - 1)})`,
          () => `(if ${truth(depth - 1)} then ${truth(depth - 1)})`,
          () => `${one("any", "all", "no")}(${truth(depth - 1)} in ${set(depth - 1)})`,
          () => `any(${number(0)} = (${number(0)}) of x for x in ${set(0)})`,
          () => `${one("odd", "even", "prime")}(${number(depth - 1)})`,
          () => `${one("different", "same", "consecutive", "increasing")}(${numbers(depth - 1)})`,
          () => `(${numbers(depth - 1)} ${one("=", "!=", "fits")} ${numbers(depth - 1)})`,
          () => `${one(SHAPES)}(${set(depth - 1)})`,
          () =>
            one("shape(@) != shape(@)", "pose(@) = pose(@)", "touch(@, @)", "(@ = @)")
              .replace(/@/g, () => set(0))
              .replace(/^.*$/, "($&)"),
        );
  const ofSet = (name, depth) =>
    one(
      () => `size(${name})`,
      () => `count(${truth(depth)} in ${name})`,
      () => `sum(${number(depth)} in ${name})`,
      () => `max(number in ${name})`,
    );
  const onSet = () =>
    one(
      () => `${ofSet("here", 1)} ${one(SIGNS)} ${one(small, () => ofSet("here", 0))}`,
      () => `${one("any", "all", "no")}(${truth(1)} in here)`,
      () => `${one("", "not ")}${one(SHAPES)}(here)`,
      () => `count(clue) = ${random.int(0, 2)} and size ${one(SIGNS)} sum(number)`,
      () => `connected(here where ${open()})`,
      () => `different(${number(0)} in here)`,
    );
  const onTwo = () =>
    one(
      () => `${ofSet("first", 0)} ${one(SIGNS)} ${ofSet("second", 0)}`,
      "shape(first) != shape(second)",
      "size(first) != size(second)",
      "never",
    );
  const place = one(
    "cell",
    "cell",
    "clue",
    "number",
    "whole",
    "row, column",
    "area",
    "2x2 block",
    open,
    () => `run of ${open()}`,
    () => `group of ${open()}`,
    () => `two diagonal groups of ${open()}`,
    "two adjacent areas",
    "two rows",
    setting.each,
  );
  if (place === "whole")
    return {
      holds: one(
        () => `${one("connected", "touching-connected")}(${open()}) or ${ofSet("grid", 0)} = ${small()}`,
        () => `count(groups(${open()})) ${one(SIGNS)} ${small()}`,
        () => `different(size in groups(${open()}))`,
        setting.whole && (() => `${one(setting.whole)} or any(${truth(1)} in grid)`),
      ),
    };
  if (place.endsWith("edges in line")) return { each: place, holds: `count(drawn) ${one(SIGNS)} 1` };
  const isOfSets = /^(row|area|2x2|run|group|path$|region$)/.test(place);
  return { each: place, holds: place.startsWith("two") ? onTwo() : isOfSets ? onSet() : truth(random.int(1, 3)) };
}
