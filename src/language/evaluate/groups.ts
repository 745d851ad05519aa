import { type Graph, groupIndex } from "../../grid/graph.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import { type List, listWith } from "./values.ts";

/** The groups of a board, as far as its marks tell. A room is all that one group could still take in. */
export class BoardGroups {
  /** Each begins with its first point. */
  readonly sure: readonly (readonly number[])[];
  private readonly rooms: readonly (readonly number[])[];
  private readonly sureAt: Int32Array;
  private readonly roomAt: Int32Array;
  private readonly lists = new Map<number, List>();

  constructor(
    graph: Graph,
    private readonly member: readonly number[],
    link: readonly number[],
  ) {
    const inOrder = (groups: number[][]): number[][] => groups.map((points) => points.sort((a, b) => a - b));
    this.sure = inOrder(
      graph.groups(
        (point) => member[point] === YES,
        (edge) => link[edge] === YES,
      ),
    );
    this.sureAt = groupIndex(graph.size, this.sure);
    const isSettled = !member.includes(OPEN) && !link.includes(OPEN);
    this.rooms = isSettled
      ? this.sure
      : inOrder(
          graph.groups(
            (point) => member[point] !== NO,
            (edge) => link[edge] !== NO,
          ),
        );
    this.roomAt = isSettled ? this.sureAt : groupIndex(graph.size, this.rooms);
  }

  together(a: number, b: number): number {
    if (!(this.roomAt[a] >= 0) || this.roomAt[a] !== this.roomAt[b]) return NO;
    return this.sureAt[a] >= 0 && this.sureAt[a] === this.sureAt[b] ? YES : OPEN;
  }

  /** In reading order. */
  around(anchors: readonly number[]): List {
    if (anchors.length === 1) return this.at(anchors[0]);
    const rooms = new Set(anchors.map((anchor) => this.rooms[this.roomAt[anchor]] ?? []));
    const points = [...rooms].flat().sort((a, b) => a - b);
    return listWith(
      points,
      points.map((point) => Math.max(...anchors.map((anchor) => this.together(anchor, point)))),
    );
  }

  /** Each group is listed at its first point. */
  all(): List {
    const present = this.member.map((mark, point) => {
      if (mark === NO || (mark === YES && this.sure[this.sureAt[point]][0] !== point)) return NO;
      return mark === YES && this.rooms[this.roomAt[point]][0] === point ? YES : OPEN;
    });
    return listWith(
      present.map((mark, point) => (mark === NO ? [] : this.at(point))),
      present,
    );
  }

  private at(anchor: number): List {
    if (!(this.roomAt[anchor] >= 0)) return [];
    const key = this.sureAt[anchor] >= 0 ? this.sureAt[anchor] : ~this.roomAt[anchor];
    const room = this.rooms[this.roomAt[anchor]];
    const list =
      this.lists.get(key) ??
      listWith(
        room,
        room.map((point) => this.together(anchor, point)),
      );
    this.lists.set(key, list);
    return list;
  }
}

/** The members of each group that no open mark can join to another, the largest group first. */
export function separateGroups(graph: Graph, membership: (vertex: number) => number): number[][] {
  return graph
    .groups((vertex) => membership(vertex) !== NO)
    .map((room) => room.filter((vertex) => membership(vertex) === YES))
    .filter((members) => members.length > 0)
    .sort((a, b) => b.length - a.length);
}
