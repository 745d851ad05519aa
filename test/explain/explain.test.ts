import { describe, expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { obviousNotes } from "../../src/explain/hint.ts";
import { explain as explainTask } from "../../src/explain/path.ts";
import { boardWith, marksWith } from "../../src/explain/premises.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { check, explain, hint, parse, rate, solve } from "../../src/index.ts";
import { startingMarks } from "../../src/puzzle/board.ts";
import { writeProgress } from "../../src/puzzle/progress.ts";
import { resolved } from "../../src/solve/session.ts";
import { bruteForce } from "../../src/verify/brute-force.ts";
import { gridwright, stream } from "../support/command.ts";
import { expectReadable, expectSound } from "../support/explanations.ts";
import { puzzleOf, show } from "../support/files.ts";
import { HARD_PUZZLE } from "../support/hard-puzzle.ts";
import { randomFile } from "../support/random-puzzles.ts";

const one = (file) => parse(JSON.stringify(file))[0];
const exampleOf = (id) => parseYaml(exampleFile(GENRES.find((genre) => genre.id === id)), { schema: "failsafe" });
const isAtClue = (puzzle, { cells = [], edges = [] }) =>
  cells.some((cell) => puzzle.hasClue(cell)) ||
  (edges.length > 0 && puzzle.genre.rules.some(({ id }) => id === "given-borders"));

describe.each(GENRES.filter(({ gridless }) => !gridless))("$id", (genre) => {
  const [puzzle] = parse(exampleFile(genre));
  let explained: ReturnType<typeof finish>;
  const path = () => (explained ??= finish(explainTask(puzzle, new Budget())));

  test("the steps draw the whole solution, each mark once, and cite only marks that came before", async () => {
    const made = new Set();
    for (const { earlier, conclusions, rules } of path().steps) {
      expect(earlier.filter((fact) => !made.has(JSON.stringify(fact)))).toEqual([]);
      expect(conclusions.filter((fact) => made.has(JSON.stringify(fact)))).toEqual([]);
      for (const fact of conclusions) made.add(JSON.stringify(fact));
      expect([rules.length > 0, conclusions.length > 0]).toEqual([true, true]);
    }
    const { board } = path();
    const start = startingMarks(puzzle);
    for (const [layer, { marks }] of board.views.entries()) {
      const set = genre.answer[layer].marks(puzzle);
      const untold = [...marks.keys()].filter(
        (mark) => marks[mark] === 1 && start[layer][mark] === 0 && !made.has(JSON.stringify({ layer, mark, value: 1 })),
      );
      expect(untold.filter((mark) => !isAtClue(puzzle, set.place(mark))).map(set.name)).toEqual([]);
    }
    expect((await check(puzzle.attach({ solution: board }))).valid).toBe(true);
  });

  test("each text is a few whole sentences", () => expectReadable(path().steps));

  test("each step follows from its stated reasons alone, in a model that has seen no others", () =>
    expectSound(puzzle, path().steps));

  test("on tiny grids, the checkers of a step's rules allow no board with its earlier marks and against it", () => {
    const random = new Random(`${genre.id} steps ${process.env.SEED ?? ""}`);
    let decided = 0;
    for (let tries = 0; tries < 400 && decided < 25 * Number(process.env.ROUNDS ?? 1); tries++) {
      const file = tries === 0 ? exampleOf(genre.id) : randomFile(genre, random, random.int(1, 3), random.int(2, 3));
      const known = finish(resolved(puzzleOf(genre, file), new Budget()));
      // Brute force cannot go through hundreds of slants, so there it starts from the whole board as a player has it.
      const hasSlants = genre.answer[0].kind === "polygons";
      const steps = finish(explainTask(known, new Budget())).steps.filter(
        ({ technique }) => technique !== "free-choice",
      );
      for (const step of random.shuffled(steps).slice(0, tries === 0 ? 12 : 4)) {
        const { rules, conclusions, text } = step;
        const earlier = hasSlants
          ? steps.slice(0, steps.indexOf(step)).flatMap((own) => own.conclusions)
          : step.earlier;
        const before = marksWith(startingMarks(known), earlier);
        const slants = hasSlants ? finish(obviousNotes(known, before, new Budget())) : [];
        const denied = random.pick(conclusions);
        const { views } = boardWith(known, [...slants, ...earlier, { ...denied, value: -denied.value }]);
        const stated = known.under(genre.rules.filter(({ id }) => rules.includes(id)));
        const boards = bruteForce(
          stated,
          300,
          views.map(({ marks }) => marks),
        );
        expect(boards?.[0] && writeProgress(known, boards[0]), `${show(file)}${rules}: ${text}`).toBeUndefined();
        if (boards) decided++;
      }
    }
    expect(decided).toBeGreaterThan(0);
  });
});

describe("hints", () => {
  const room = { genre: "heyawake", grid: "1 . .\n. . .", regions: "a a b\na a b" };
  const withShading = (file, shading) => one({ ...file, progress: { shading } });

  test("give the marks, their reasons and the place", async () => {
    const step = await hint(
      withShading({ ...room, grid: "1 . .\n. . .\n. . 1", regions: "a a b\na a b\nb b b" }, { yes: ["r1c1"] }),
    );
    expect(step).toMatchObject({
      status: "step",
      technique: "count-full",
      text: "The room of the 1 at r1c1 needs exactly 1 shaded cell. That count is full, so r2c2 is unshaded.",
      marks: { shading: { yes: [], no: ["r2c2"] } },
      earlier: { shading: { yes: ["r1c1"], no: [] } },
      at: { cells: ["r1c1", "r1c2", "r2c1", "r2c2"] },
      difficulty: "easy",
    });
  });

  test("followed one after another, solve a puzzle", async () => {
    const file = exampleOf("kurotto");
    let last = await hint(one(file));
    let progress: unknown;
    for (let steps = 0; last.status === "step" && steps < 100; steps++) {
      progress = last.progress;
      last = await hint(one({ ...file, progress }));
    }
    expect(last.status).toBe("solved");
    expect((await check(one({ ...file, progress }))).valid).toBe(true);
  });

  test("pass over what a clue says of its own cell", async () => {
    const step = await hint(one({ genre: "kurotto", grid: "o . . .\n0 . . 1" }));
    expect(step.text).toMatch(/beside the 0 at r2c1/);
    expect(step.progress.shading.no).toEqual(expect.arrayContaining(["r1c1", "r2c2"]));
  });

  test("never choose among solutions", async () => {
    const twoWays = { genre: "nurikabe", grid: "2 .\n. ." };
    expect((await hint(withShading(twoWays, { yes: ["r2c2"], no: ["r1c1"] }))).status).toBe("ambiguous");
  });

  test("do not tell that a filled cell holds no other number", async () => {
    const step = await hint(one({ genre: "futoshiki", grid: "1 .\n. .", progress: { numbers: { yes: ["r1c1=1"] } } }));
    expect(step.marks.numbers.no).not.toContain("r1c1=2");
  });

  test("point to a mistake that breaks no rule yet", async () => {
    const file = exampleOf("kurotto");
    const { solution } = await solve(one(file));
    const mark = solution.shading.split(/\s+/)[24] === "#" ? { no: ["r5c5"] } : { yes: ["r5c5"] };
    expect(await hint(withShading(file, mark))).toMatchObject({
      status: "mistake",
      rules: [],
      wrong: { shading: mark },
    });
  });

  test("in an ambiguous puzzle, blame marks that are wrong only together", async () => {
    expect(await hint(withShading(room, { yes: ["r1c1", "r2c2"], no: ["r1c3"] }))).toMatchObject({
      status: "mistake",
      wrong: { shading: { yes: ["r1c1", "r2c2"], no: [] } },
    });
  });
});

describe("clashes", () => {
  test("name only the clues that are to blame", async () => {
    const { verdict, clash } = await solve(
      one({ genre: "slitherlink", grid: "3 . . 2 .\n. 0 . . .\n. . . . 1\n2 . . . ." }),
    );
    expect([verdict, clash.clues.map(({ clue }) => clue)]).toEqual(["none", ["the 3 at r1c1", "the 0 at r2c2"]]);
  });

  test("may lie outside the grid, or under a key", async () => {
    const grid = ". . .\n. . .\n. . .";
    const outside = await solve(one({ genre: "skyscrapers", grid, top: "1 1 .", left: ". . 2" }));
    expect(outside.clash.at).toEqual({ clues: ["top:1", "top:2"] });
    const signs = await solve(
      one({ genre: "futoshiki", grid: ". . .\n. 3 .\n. . 1", less: ["r2c2<r2c3", "r1c1<r1c2"] }),
    );
    expect(signs.clash.clues.map(({ clue }) => clue).sort()).toEqual(["the 3 at r2c2", "the sign r2c2<r2c3"]);
  });

  test("without a clue to blame, give the rule", async () => {
    const { clash } = await solve(one({ genre: "heteromino", grid: ". .\n. ." }));
    expect(clash).toMatchObject({ clues: [], reasons: [{ rule: "trominoes" }] });
  });
});

describe("rating", () => {
  test("more clues make for less effort", async () => {
    const file = exampleOf("futoshiki");
    const { solution } = await solve(one(file));
    const [sparse, full] = [await rate(one(file)), await rate(one({ ...file, grid: solution.numbers }))];
    expect(full).toMatchObject({ verdict: "unique", difficulty: "easy" });
    expect(full.effort).toBeLessThan(sparse.effort);
  });

  test("the difficulty is that of the hardest step of the explanation", async () => {
    const puzzle = one(exampleOf("corner-meeting"));
    const levels = (await explain(puzzle)).steps.map(({ difficulty }) => difficulty);
    expect((await rate(puzzle)).difficulty).toBe(
      ["expert", "hard", "medium", "easy"].find((level) => levels.includes(level)),
    );
  });

  test("only a puzzle with one solution has one", async () => {
    expect(await rate(one({ genre: "nurikabe", grid: "2 .\n. ." }))).toEqual({ verdict: "multiple" });
    expect(await rate(one(HARD_PUZZLE), { timeout: 0.05 })).toEqual({ verdict: "timeout" });
  });
});

test("an ambiguous puzzle is explained as far as it is forced", async () => {
  expect(await explain(one({ genre: "nurikabe", grid: "2 .\n. ." }))).toMatchObject({
    verdict: "multiple",
    forced: { shading: { yes: ["r2c2"], no: ["r1c1"] } },
  });
});

test.each([
  ["hint", /next step \(easy\)[\s\S]*Look here/],
  ["explain", /unique; \d+ steps[\s\S]*1\. /],
  ["rate", /easy, effort \d+/],
])("%s speaks to people too", (command, expected) => {
  const { status, stdout } = gridwright([command, "-"], { input: stream({ genre: "nurikabe", grid: "1 .\n. ." }) });
  expect([status, stdout]).toEqual([0, expect.stringMatching(expected)]);
});
