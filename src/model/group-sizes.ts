import type { Graph } from "../grid/graph.ts";
import { type Lit, not } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Model } from "./model.ts";

export interface SizedGroups {
  readonly graph: Graph;
  readonly member: readonly Lit[];
  /**
   * A literal for each edge, if groups are held together by links and not by mere adjacency.
   * The caller sees to it that a link from a member leads to a member.
   */
  readonly link?: readonly Lit[];
  readonly least: number;
  readonly most: number;
  /** Only the group of this vertex is meant. */
  readonly root?: number;
}

/** Every connected group of members has between `least` and `most` vertices. */
export function groupSizes(model: Model, groups: SizedGroups): void {
  const { member, link } = groups;
  model.note(() => ({ kind: "group" }));
  const watch = model.propagator(new GroupSizer(groups));
  for (let vertex = 0; vertex < member.length; vertex++) {
    watch(member[vertex], 4 * vertex + JOINED);
    if (!model.isFalse(member[vertex])) watch(not(member[vertex]), 4 * vertex + LEFT);
  }
  for (let edge = 0; link && edge < link.length; edge++) {
    watch(link[edge], 4 * edge + LINK_SET);
    watch(not(link[edge]), 4 * edge + LINK_SET);
  }
}

const JOINED = 0;
const LEFT = 1;
const LINK_SET = 2;
const NO_GATE = -1;
/** With more ways out than this, it is rare that a group cannot do without one of them. */
const MOST_GATES_TRIED = 3;

/** A gate is the literal that would let a group take one more step: a link, or else the next vertex's membership. */
class GroupSizer implements Propagator {
  private readonly graph: Graph;
  private readonly member: Int32Array;
  private readonly link: Int32Array | undefined;
  private readonly least: number;
  private readonly most: number;
  private readonly root: number;
  /** The group being examined, followed by whatever a trial adds to it. */
  private readonly queue: Int32Array;
  /** For each place in the queue, the gate that led there. */
  private readonly entered: Int32Array;
  /** The group's vertices hold `groupStamp`, and those of a trial a later stamp. */
  private readonly stamps: Float64Array;
  private stamp = 0;
  private groupStamp = 0;

  constructor({ graph, member, link, least, most, root = -1 }: SizedGroups) {
    this.graph = graph;
    this.member = Int32Array.from(member);
    this.link = link && Int32Array.from(link);
    this.least = least;
    this.most = most;
    this.root = root;
    this.queue = new Int32Array(graph.size);
    this.entered = new Int32Array(graph.size);
    this.stamps = new Float64Array(graph.size);
  }

  propagate(search: Search, tags: readonly number[]): void {
    const { firstArc, arcTarget, edges } = this.graph;
    const since = this.stamp;
    if (this.root >= 0) {
      this.examine(search, this.root, since);
      return;
    }
    for (const tag of tags) {
      const index = tag >> 2;
      if ((tag & 3) === JOINED) this.examine(search, index, since);
      else if ((tag & 3) === LINK_SET) for (const end of edges[index]) this.examine(search, end, since);
      else
        for (let arc = firstArc[index]; arc < firstArc[index + 1]; arc++) this.examine(search, arcTarget[arc], since);
    }
  }

  private examine(search: Search, start: number, since: number): void {
    const { values } = search.trail;
    if (values[this.member[start]] <= 0 || search.failed) return;
    // A group's stamp is even and a trial's odd, which tells whether this run has examined the group already.
    if (this.stamps[start] > since && this.stamps[start] % 2 === 0) return;
    this.stamp += 2 - (this.stamp % 2);
    this.groupStamp = this.stamp;
    const size = this.gather(values, 0, start, this.member[start]);
    search.charge(8 * size);
    if (size > this.most) {
      search.fail(this.gatesEntered(0, size, NO_GATE));
      return;
    }
    const gates = this.closeOversizeGates(search, size);
    if (size >= this.least || gates === undefined) return;
    let canGrow = false;
    for (let i = 0; i < gates.length && gates.length <= MOST_GATES_TRIED; i++) {
      const room = this.flood(values, size, gates[i]);
      if (room >= this.least) canGrow = true;
      else search.imply(gates[i], this.enclosure(values, room, gates[i]));
    }
    if (canGrow) return;
    const room = this.flood(values, size, NO_GATE);
    if (room < this.least) search.fail(this.enclosure(values, room, NO_GATE));
  }

  /** Appends `start` and all that is joined to it to the queue, stopping once it is too much. Returns its length. */
  private gather(values: Int8Array, length: number, start: number, gate: Lit): number {
    const { queue, entered, stamps, stamp, groupStamp, member, link, most } = this;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    let size = length;
    stamps[start] = stamp;
    entered[size] = gate;
    queue[size++] = start;
    for (let head = length; head < size; head++) {
      for (let arc = firstArc[queue[head]]; arc < firstArc[queue[head] + 1]; arc++) {
        if (size > most) return size;
        const to = arcTarget[arc];
        const next = link ? link[arcEdge[arc]] : member[to];
        if (values[next] <= 0 || stamps[to] === stamp || stamps[to] === groupStamp) continue;
        stamps[to] = stamp;
        entered[size] = next;
        queue[size++] = to;
      }
    }
    return size;
  }

  /**
   * Shuts the gates that would make the group too large, and returns those that stay open.
   * Undefined if it has grown meanwhile, which wakes the propagator again.
   */
  private closeOversizeGates(search: Search, size: number): Lit[] | undefined {
    const { queue, stamps, groupStamp, member, link } = this;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    const { values } = search.trail;
    const gates: Lit[] = [];
    for (let i = 0; i < size; i++) {
      for (let arc = firstArc[queue[i]]; arc < firstArc[queue[i] + 1]; arc++) {
        const to = arcTarget[arc];
        const gate = link ? link[arcEdge[arc]] : member[to];
        if (stamps[to] === groupStamp || values[gate] < 0 || values[member[to]] < 0) continue;
        if (values[gate] > 0) return undefined;
        if (gates.length <= MOST_GATES_TRIED && gates.includes(gate)) continue;
        this.beginTrial();
        const merged = this.most < this.graph.size ? this.gather(values, size, to, gate) : 0;
        if (merged > this.most) search.imply(not(gate), this.gatesEntered(0, merged, size));
        else gates.push(gate);
      }
    }
    return gates;
  }

  /** Extends the queue by what the group could still reach without `shut`, until that is enough. */
  private flood(values: Int8Array, groupSize: number, shut: Lit): number {
    const stamp = this.beginTrial();
    const { queue, stamps, groupStamp, member, link, least } = this;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    let size = groupSize;
    for (let head = 0; head < size && size < least; head++) {
      for (let arc = firstArc[queue[head]]; arc < firstArc[queue[head] + 1]; arc++) {
        const to = arcTarget[arc];
        const gate = link ? link[arcEdge[arc]] : member[to];
        if (gate === shut || values[gate] < 0 || values[member[to]] < 0) continue;
        if (stamps[to] === stamp || stamps[to] === groupStamp) continue;
        stamps[to] = stamp;
        queue[size++] = to;
      }
    }
    return size;
  }

  /** What shuts in the flood that has just ended short. */
  private enclosure(values: Int8Array, size: number, shut: Lit): Lit[] {
    const { queue, stamps, stamp, groupStamp, member, link } = this;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    const causes = [member[queue[0]]];
    for (let i = 0; i < size; i++) {
      for (let arc = firstArc[queue[i]]; arc < firstArc[queue[i] + 1]; arc++) {
        const to = arcTarget[arc];
        const gate = link ? link[arcEdge[arc]] : member[to];
        if (gate === shut || stamps[to] === stamp || stamps[to] === groupStamp) continue;
        causes.push(not(values[member[to]] < 0 ? member[to] : gate));
      }
    }
    return causes;
  }

  private gatesEntered(from: number, to: number, skipped: number): Lit[] {
    const gates: Lit[] = [];
    for (let i = from; i < to; i++) if (i !== skipped) gates.push(this.entered[i]);
    return gates;
  }

  private beginTrial(): number {
    this.stamp += 1 + (this.stamp % 2);
    return this.stamp;
  }
}
