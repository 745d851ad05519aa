import { grown } from "./literal.ts";

const DECAY = 0.95;
const RESCALE_AT = 1e100;

/** Which variable to decide next (the one most active in recent conflicts). */
export class DecisionOrder {
  private activity = new Float64Array(0);
  private heap = new Int32Array(0);
  /** By variable: its index in the heap plus one, or 0. */
  private slots = new Int32Array(0);
  private size = 0;
  private increment = 1;
  /** Variables that no conflict has touched stay out of the heap, and are taken in the order of their making. */
  private nextUntouched = 0;

  reserve(variables: number): void {
    this.activity = grown(this.activity, variables);
    this.heap = grown(this.heap, variables);
    this.slots = grown(this.slots, variables);
  }

  /** Offers the variables of some literals again after they were unassigned, the last first. */
  release(lits: Int32Array, from: number, to: number): void {
    const { activity, slots } = this;
    for (let position = to - 1; position >= from; position--) {
      const variable = lits[position] >> 1;
      if (activity[variable] === 0) {
        if (variable < this.nextUntouched) this.nextUntouched = variable;
      } else if (slots[variable] === 0) this.raise(variable, this.size++);
    }
  }

  bump(variable: number): void {
    const untouched = this.activity[variable] === 0;
    this.activity[variable] += this.increment;
    if (this.slots[variable] !== 0) this.raise(variable, this.slots[variable] - 1);
    else if (untouched) this.raise(variable, this.size++);
  }

  decay(): void {
    this.increment /= DECAY;
    if (this.increment < RESCALE_AT) return;
    const { activity } = this;
    for (let variable = 0; variable < activity.length; variable++) {
      if (activity[variable] > 0) activity[variable] = Math.max(activity[variable] / RESCALE_AT, 1e-300);
    }
    this.increment /= RESCALE_AT;
  }

  isMoreActive(variable: number, other: number): boolean {
    return this.activity[variable] >= this.activity[other];
  }

  /** The variable to decide, or -1 when all `variables` are assigned. */
  next(values: Int8Array, variables: number): number {
    while (this.size > 0 && values[2 * this.heap[0]] !== 0) this.pop();
    if (this.size > 0) return this.heap[0];
    let variable = this.nextUntouched;
    while (variable < variables && values[2 * variable] !== 0) variable++;
    this.nextUntouched = variable;
    return variable < variables ? variable : -1;
  }

  private raise(variable: number, from: number): void {
    const { heap, slots, activity } = this;
    const score = activity[variable];
    let index = from;
    while (index > 0) {
      const parent = heap[(index - 1) >> 1];
      if (activity[parent] >= score) break;
      heap[index] = parent;
      slots[parent] = index + 1;
      index = (index - 1) >> 1;
    }
    heap[index] = variable;
    slots[variable] = index + 1;
  }

  private pop(): void {
    const { heap, slots, activity } = this;
    slots[heap[0]] = 0;
    const size = --this.size;
    if (size === 0) return;
    const variable = heap[size];
    const score = activity[variable];
    let index = 0;
    for (let child = 1; child < size; child = 2 * index + 1) {
      if (child + 1 < size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= score) break;
      heap[index] = heap[child];
      slots[heap[index]] = index + 1;
      index = child;
    }
    heap[index] = variable;
    slots[variable] = index + 1;
  }
}
