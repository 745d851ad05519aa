import { range } from "../../../src/base/lists.ts";
import { HEADINGS } from "../../../src/grid/steps.ts";

const given = {
  make: (random, { dots }) => ({
    given: range(random.int(0, 4)).flatMap(() => {
      const [from, length] = [random.pick(dots.points), random.pick([1, 1, 2])];
      const to = dots.offset(from, ...random.pick(HEADINGS).map((part) => part * length));
      return to < 0 ? [] : [`${dots.name(from)} ${dots.name(to)}`];
    }),
  }),
  move: (file, mirror, grid) => ({ given: file.given?.map((segment) => mirror.dot(grid, segment)) }),
};

export default { given };
