import { groupBy, range } from "../base/lists.ts";
import { midway } from "./geometry.ts";
import { at, disc, label, type Point, type Scene, type Shape, sceneOf } from "./scene.ts";

const RADIUS = 14;
const COLUMN = 62;
const ROW = 40;
const SWEEPS = 4;

/** A number, or a bend that carries a long edge past a column of numbers. */
interface Node {
  readonly value?: number;
  readonly column: number;
  readonly before: Node[];
  readonly after: Node[];
  row: number;
}

/** The numbers 1 to `size` in columns, so that every edge leads rightward and passes through no other number. */
export function diagramScene(size: number, edges: readonly (readonly [number, number])[]): Scene {
  const depths = range(size + 1).fill(0);
  for (let round = 0; round < size; round++)
    for (const [left, right] of edges) depths[right] = Math.max(depths[right], depths[left] + 1);
  const nodeOf = (column: number, value?: number): Node => ({ value, column, before: [], after: [], row: 0 });
  const numbers = range(size).map((i) => nodeOf(depths[i + 1], i + 1));
  const routes = edges.map(([left, right]) => {
    const bends = range(depths[right] - depths[left] - 1).map((i) => nodeOf(depths[left] + i + 1));
    const route = [numbers[left - 1], ...bends, numbers[right - 1]];
    for (const [i, node] of route.slice(1).entries()) {
      node.before.push(route[i]);
      route[i].after.push(node);
    }
    return route;
  });
  const all = [...new Set([...numbers, ...routes.flat()])].sort((a, b) => a.column - b.column);
  const columns = [...groupBy(all, ({ column }) => column).values()];
  // Each sweep sorts a column by where its neighbours lie, which undoes most crossings.
  for (let sweep = 0; sweep <= 2 * SWEEPS; sweep++) {
    for (const column of sweep % 2 === 0 ? columns : columns.toReversed()) {
      const pull = (node: Node): number => {
        const others = sweep % 2 === 0 ? node.before : node.after;
        return others.length > 0 ? others.reduce((sum, { row }) => sum + row, 0) / others.length : node.row;
      };
      const ranks = new Map(column.map((node) => [node, pull(node)]));
      column.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
      for (const [i, node] of column.entries()) node.row = i - (column.length - 1) / 2;
    }
  }
  const height = ROW * Math.max(...columns.map(({ length }) => length));
  const pointOf = ({ column, row }: Node): Point => [RADIUS + 2 + COLUMN * column, height / 2 + ROW * row];
  const curve = (points: readonly Point[]): string =>
    points
      .map((point, i) => {
        if (i === 0) return `M${at(point)}`;
        const [x] = midway([points[i - 1], point]);
        return points.length === 2
          ? `L${at(point)}`
          : `C${at([x, points[i - 1][1]])} ${at([x, point[1]])} ${at(point)}`;
      })
      .join("");
  const shapes: Shape[] = [
    ...routes.map((route): Shape => ({ d: curve(route.map(pointOf)), stroke: "ink", width: 1.8 })),
    ...numbers.flatMap((node): Shape[] => [
      { d: disc(pointOf(node), RADIUS), fill: "paper", stroke: "ink", width: 1.5 },
      label(`${node.value}`, pointOf(node), 17, "ink", 1.5 * RADIUS),
    ]),
  ];
  return sceneOf(2 * RADIUS + 4 + COLUMN * (columns.length - 1), height, shapes);
}
