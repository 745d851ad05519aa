import { describe, expect, test } from "vitest";
import { decode } from "../../src/formats/links/penpa/decode.ts";
import { writePenpa } from "../../src/formats/links/penpa/write.ts";
import { parse } from "../../src/index.ts";
import { inflated, penpaLinkOf, penpaSheet, read } from "../support/links.ts";

const { cell, block, below, beside, quarter, edge, link } = penpaSheet(3, 3);
const puzzleOf = (file) => parse(JSON.stringify(file))[0];
const layer = (text) => `${text.replaceAll("/", "\n")}\n`;
const all = (points, value) => Object.fromEntries(points.map((point) => [point, value]));
const says = (...warnings) => warnings.map((warning) => expect.stringMatching(warning));

describe("a clue is read however it is drawn", () => {
  const first = cell(0, 0);
  const number = (text, style = 1, kind = "1") => ({ number: { [first]: [text, style, kind] } });
  const symbol = (variant, shape) => ({ symbol: { [first]: [variant, shape, 1] } });
  test.each([
    ["nurikabe", "12", number(12)],
    ["nurikabe", "3", number("３", 9, "10")],
    ["nurikabe", "?", number(" ")],
    ["nurikabe", "3", { numberS: { [quarter(0, 0, 0)]: [" 3", 1] } }],
    ["kurotto", "0", number(0, 6)],
    ["kurotto", "4", { ...number("4"), ...symbol(8, "circle_M") }],
    ["kurotto", "o", number(" ", 6)],
    ["kurotto", "o", number("?", 6)],
    ["kurotto", "o", symbol(1, "circle_L")],
    ["corner-meeting", "2", number("2")],
    ["corner-meeting", "o2", { ...number("2"), ...symbol(1, "circle_L") }],
    ["corner-meeting", "o?", number("?", 6)],
    ["corner-meeting", "o", number("", 6)],
    ["yajilin", "2<", number("2_1", 1, "2")],
    ["yajilin", "?v", number("_3", 1, "2")],
    ["yajilin", "2>", number("2→")],
    ["yajilin", "2^", { ...number("2"), ...symbol(3, "arrow_S"), surface: { [first]: 8 } }],
    ["yajilin", "2v", { ...number(2), ...symbol([0, 0, 0, 0, 0, 0, 0, 1], "arrow_fouredge_B") }],
    ["yajilin", "#", number("?", 1, "2")],
    ["yajilin", "#", { surface: { [first]: 3 }, lineE: { [edge([1, 0], [1, 1])]: 2 } }],
    ["heteromino", "#", { surface: { [first]: 1 } }],
    ["bunnyhop", "#", symbol(2, "square_LL")],
    ["signal-loop", "b", { surface: { [first]: 4 } }],
    ["signal-loop", "w", symbol(8, "circle_S")],
    ["linked-signals", "?", symbol(4, "circle_L")],
    ["maximal-archipelago", "x", symbol(4, "ox_E")],
    ["maximal-archipelago", "x", number("X")],
    ["field-trespass", "X", symbol(7, "ox_B")],
    ["plot-twist", "5/1", number("5/1")],
    ["plot-twist", "5/?", { ...number("?"), numberS: { [quarter(0, 0, 3)]: ["5", 6] } }],
  ])("%s: %s from %j", (genre, token, layers) => {
    expect(read(link(layers), { genre })).toEqual({
      genre,
      grid: `${token} ${layer(". ./. . ./. . .")}`,
      warnings: [],
    });
  });

  test.each([
    ["one long wall", { freelineE: { [edge([1, 0], [1, 3])]: 21 } }],
    ["a cage", { killercages: [block(0, 0, 1, 3), []] }],
    ["colours", { surface: { ...all(block(0, 0, 1, 3), 5), ...all(block(1, 0, 2, 3), 7) } }],
  ])("rooms from %s", (_, layers) => {
    expect(read(link(layers), { genre: "heyawake" })).toMatchObject({
      regions: layer("a a a/b b b/b b b"),
      warnings: [],
    });
  });

  const piece = [...block(0, 0, 1, 3), cell(1, 0)];
  test.each([
    ["squares", { symbol: all([...piece, beside(0, 0), beside(0, 1), below(0, 0)], [3, "square_M", 1]) }],
    ["shading", { surface: all(piece, 3) }],
    ["a cage", { killercages: [piece], cage: { [`${quarter(0, 0, 1)},${quarter(0, 1, 0)}`]: 10 } }],
    ["a thick line", { nobulbthermo: [[cell(1, 0), ...block(0, 0, 1, 3)]] }],
    ["an outline", { lineE: all([edge([2, 0], [2, 1]), edge([1, 1], [2, 1]), edge([1, 1], [1, 3])], 2) }],
  ])("a piece from %s", (_, layers) => {
    expect(read(link(layers), { genre: "tetromino-slitherlink" })).toMatchObject({
      pieces: layer("a a a/a . ./. . ."),
      warnings: [],
    });
  });

  test("signs as symbols and as text", () => {
    const layers = {
      symbol: { [beside(0, 0)]: [1, "inequality", 1], [below(0, 0)]: [8, "inequality", 1] },
      number: { [`${beside(2, 1)}E`]: [">", 1, "1"], [below(1, 1)]: ["<", 1, "1", "D"] },
    };
    expect(read(link(layers), { genre: "futoshiki" })).toMatchObject({
      less: ["r1c1<r1c2", "r2c1<r1c1", "r2c2<r3c2", "r3c3<r3c2"],
      warnings: [],
    });
  });
});

describe("the board is found", () => {
  test("with a hole as a blocked cell", () => {
    const cells = block(0, 0, 3, 3).slice(1);
    expect(read(link({}, { cells }), { genre: "heteromino" }).grid).toBe(layer("# . ./. . ./. . ."));
    expect(read(link({}, { cells }), { genre: "nurikabe" }).warnings).toEqual(says(/a hole in the board at r1c1/));
  });

  test("among margins, or lines that are rubbed out, with clues in the padding", () => {
    const number = { [cell(0, 1)]: [2, 1, "1"], [cell(2, 3)]: [1, 1, "1"] };
    const ends = [0, 1, 2, 3];
    const rubbedOut = [
      ...ends.flatMap((i) => [edge([0, i], [1, i]), edge([i, 0], [i, 1])]),
      ...[1, 2].flatMap((i) => [edge([0, i], [0, i + 1]), edge([i, 0], [i + 1, 0])]),
    ];
    const expected = { genre: "skyscrapers", grid: layer(". ./. ."), top: "2 .", right: ". 1", warnings: [] };
    expect(read(link({ number }, { cells: block(1, 1, 2, 2) }), { genre: "skyscrapers" })).toEqual(expected);
    expect(read(link({ number, deletelineE: all(rubbedOut, 1) }), { genre: "skyscrapers" })).toEqual(expected);
  });

  test("as squares that stand apart, with signs in the gaps", () => {
    const squares = all([cell(0, 0), cell(0, 2), cell(2, 0), cell(2, 2)], [1, "square_L", 1]);
    const layers = {
      symbol: { ...squares, [cell(1, 2)]: [6, "inequality", 1] },
      number: { [cell(2, 0)]: [1, 1, "1"] },
    };
    expect(read(link(layers, { grid: "322" }), { genre: "futoshiki" })).toEqual({
      genre: "futoshiki",
      grid: layer(". ./1 ."),
      less: ["r1c2<r2c2"],
      warnings: [],
    });
  });

  test.each([
    ["90,1,1", ". . ./. . 1v/. . ."],
    ["0,1,-1", ". . ./. . ./. 1> ."],
    ["90,-1,1", ". . ./1v . ./. . ."],
    ["180,1,1", ". . ./. . ./. 1< ."],
  ])("as it is shown when turned and mirrored by %s", (view, grid) => {
    const layers = { number: { [cell(0, 1)]: ["1_2", 1, "2"] } };
    expect(read(link(layers, { view }), { genre: "yajilin" }).grid).toBe(layer(grid));
  });
});

test("a diagram is read along its lines, through numbers and crossings", () => {
  const wide = penpaSheet(5, 12);
  const nodes = [wide.cell(0, 6), wide.cell(2, 6), wide.cell(0, 8), wide.cell(2, 8), wide.cell(4, 10)];
  const layers = {
    number: Object.fromEntries(nodes.map((node, i) => [node, [`${i + 1}`, 6, "1"]])),
    freeline: all([`${nodes[0]},${nodes[4]}`, `${nodes[2]},${nodes[1]}`, `${nodes[0]},${nodes[1]}`], 2),
  };
  expect(read(wide.link(layers, { cells: wide.block(0, 0, 5, 5) }), { genre: "poset-futoshiki" })).toMatchObject({
    order: ["1<4", "2<3", "4<5"],
    warnings: says(/a line outside the grid/),
  });
});

test("whatever is not understood is reported with its place", () => {
  const layers = {
    surface: { [cell(2, 2)]: 6 },
    number: { [cell(0, 0)]: ["S", 1, "1"], [cell(0, 1)]: ["3", 6, "1"], [cell(-1, 0)]: ["note", 1, "8"] },
    symbol: { [cell(1, 1)]: [2, "star", 1] },
    lineE: { [edge([1, 0], [1, 1])]: 2 },
    thermo: [[cell(2, 0), cell(2, 1)]],
  };
  const { grid, warnings } = read(link(layers, { more: { 4: '{"surface":{"16":1}}' } }), { genre: "nurikabe" });
  expect(grid).toBe(layer(". 3 ./. . ./. . ."));
  const expected = [/answer layer/, /colour at r3c3/, /"S" at r1c1/, /captions.*"note" outside/, /"star" at r2c2/];
  expected.push(/between dots at r1c1\|r2c1/, /thermometer at r3c1/, /circle round a clue at r1c2/);
  expect(warnings).toHaveLength(expected.length);
  expect(warnings).toEqual(expect.arrayContaining(says(...expected)));
});

test("a setting comes from the user or from a caption", () => {
  const genre = "greener-grasses";
  const captioned = link({ number: { [cell(-1, 0)]: ["[size 3]", 1, "8"] } });
  expect(read(captioned, { genre })).toMatchObject({ "region-size": 3, warnings: [] });
  expect(read(captioned, { genre, set: { "region-size": 9 } })["region-size"]).toBe(9);
  expect(() => read(link({}), { genre })).toThrow(/does not give "region-size"/);
  for (const caption of ["3◻", "□ = 3", "3 cells"])
    expect(read(link({ number: { [cell(-1, 0)]: [caption, 1, "1"] } }), { genre })["region-size"]).toBe(3);
});

describe("in Greener Grasses any symbols stand for letters", () => {
  const options = { genre: "greener-grasses", set: { "region-size": 3 } };
  const texts = (...all) => Object.fromEntries(all.map((text, i) => [cell(0, i), [text, 1, "1"]]));
  const grey = [3, "circle_M", 1];
  test.each([
    ["emoji", { number: texts("🌹", "⛲\uFE0F", "⛲") }, "A B B"],
    ["small letters", { number: texts("s", "A", "a") }, "S A B"],
    [
      "shapes",
      { symbol: { [cell(0, 0)]: [2, "square_S", 1], [cell(0, 1)]: [1, "star", 1], [cell(0, 2)]: [2, "square_LL", 1] } },
      "A B #",
    ],
    ["a letter on a disc", { number: texts("X", "O", "O"), symbol: all([cell(0, 1), cell(0, 2)], grey) }, "X O O"],
  ])("%s", (_, layers, row) => {
    expect(read(link(layers), options)).toMatchObject({ grid: layer(`${row}/. . ./. . .`), warnings: [] });
  });

  test("but a disc on only some of a letter is something more", () => {
    const layers = { number: texts("X", "O", "O"), symbol: { [cell(0, 1)]: grey } };
    expect(read(link(layers), options)).toMatchObject({
      grid: layer("X O O/. . ./. . ."),
      warnings: says(/grey circle at r1c2/),
    });
  });
});

test("walls and differences are read", () => {
  const wall = { lineE: { [edge([1, 0], [1, 1])]: 2 } };
  for (const genre of ["heyawake", "fillomino"])
    expect(read(link(wall), { genre })).toMatchObject({ walls: ["r1c1|r2c1"], warnings: [] });
  const between = { number: { [beside(0, 0)]: ["2", 6, "6"] } };
  expect(read(link(between, { title: "Minarism" }))).toMatchObject({ differences: ["r1c1|r1c2=2"], warnings: [] });
  expect(read(link(between, { title: "Futoshiki" })).warnings).toEqual(says(/"2" at r1c1\|r1c2/));
});

test("a line that misses the middle of a number in its way is not guessed at", () => {
  const wide = penpaSheet(3, 9);
  const nodes = [wide.cell(0, 4), wide.dot(1, 6), wide.cell(1, 8)];
  const layers = {
    number: Object.fromEntries(nodes.map((node, i) => [node, [`${i + 1}`, 6, "1"]])),
    freeline: { [`${nodes[0]},${nodes[2]}`]: 2 },
  };
  const { warnings } = read(wide.link(layers, { cells: wide.block(0, 0, 3, 3) }), { genre: "poset-futoshiki" });
  expect(warnings).toEqual(says(/a line that grazes the 2/));
});

test("escapes, lost padding and line breaks are undone", () => {
  const written = writePenpa(puzzleOf({ genre: "nurikabe", grid: "1 .\n" })).link;
  const [start, payload] = written.split("&p=");
  const mangled = [
    `${start.replace("#", "?")}&p=${encodeURIComponent(payload)}`,
    `m=solve&p=${payload.replaceAll("+", " ").replaceAll("=", "")}&l=solvedup`,
    `${start}&p=${payload.replace(/.{70}/g, "$&\r\n")}`,
  ];
  for (const each of mangled) expect(read(each)).toEqual({ genre: "nurikabe", grid: "1 .\n", warnings: [] });
  expect(() => read(written.slice(0, -30))).toThrow(/cut short/);
});

test.each([
  [penpaLinkOf("hex,3,3\n\n\n\n\n"), /type "hex"/],
  [penpaLinkOf("10,10,38"), /first format/],
  [penpaLinkOf("square,99999,99999\n\n\n\n\n"), /limit is 1000/],
  [penpaSheet(1, 129).link({}), /limit is 128/],
  [link({}, { view: "45,1,1" }), /tilted/],
  [link({ surface: { 99999: 1 } }), /point/],
  [penpaLinkOf(Buffer.alloc(50_000_000)), /limit is 2 MB/],
])("link %# is refused with its cause", (bad, cause) => expect(() => read(bad, { genre: "nurikabe" })).toThrow(cause));

describe("the answer check", () => {
  const small = penpaSheet(2, 2);
  const checkOf = (file) => {
    const puzzle = puzzleOf(file);
    const { link: written } = writePenpa(puzzle, puzzle.attached.solution);
    const lines = inflated(written, "p").split("\n");
    return { lists: JSON.parse(inflated(written, "a")), all: lines[7], any: lines[16] };
  };

  test("lists marks as Penpa+ does", () => {
    expect(checkOf({ genre: "nurikabe", grid: "1 .\n. .\n", solution: { shading: ". #\n# #\n" } })).toEqual({
      lists: [[small.cell(0, 1), small.cell(1, 0), small.cell(1, 1)].map(String), [], [], [], [], []],
      all: '{"sol_surface":true}',
      any: "{}",
    });
    const { lists } = checkOf({ genre: "futoshiki", grid: "1 .\n. 1\n", solution: { numbers: "1 2\n2 1\n" } });
    expect(lists[4]).toEqual([`${small.cell(0, 1)},2`, `${small.cell(1, 0)},2`]);
  });

  test("takes Fillomino as numbers or as borders", () => {
    expect(checkOf({ genre: "fillomino", grid: "1 3\n. 3\n", solution: { regions: "1 2\n2 2\n" } })).toEqual({
      lists: [[`${small.cell(1, 0)},3`], [`${small.edge([0, 1], [1, 1])},1`, `${small.edge([1, 0], [1, 1])},1`]],
      all: "{}",
      any: '{"sol_or_number":true,"sol_or_loopedge":true}',
    });
  });

  test("takes every image of an almost-unique solution", () => {
    const file = { genre: "almost-unique-heteromino", grid: ". . .\n. . .\n", solution: { regions: "1 1 2\n1 2 2\n" } };
    const { lists } = checkOf(file);
    expect(lists).toHaveLength(2);
    expect(lists[0]).not.toEqual(lists[1]);
  });
});

test("our link keeps its genre once Penpa+ has shared it again without the tag", () => {
  const { link: ours } = writePenpa(puzzleOf({ genre: "short-yajilin", grid: ". .\n. ." }));
  const untagged = penpaLinkOf(inflated(ours, "p").replace('["short-yajilin"]', "[]"));
  expect(inflated(untagged, "p")).not.toContain("short-yajilin");
  expect(read(untagged)).toMatchObject({ genre: "short-yajilin", warnings: [] });
});

test("the rules in our link include the genre's note", () => {
  const puzzle = puzzleOf({ genre: "almost-unique-heteromino", grid: ". . ." });
  expect(decode(writePenpa(puzzle).link, {}).rules).toContain(puzzle.genre.note);
});
