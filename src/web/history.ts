import { signal } from "@preact/signals";

const MOST_UNDONE = 1000;

/** States in order, with undo and redo. A stroke in progress shows as `shown`, and is no part of it yet. */
export class History<State> {
  private readonly line;
  private readonly preview = signal<State | undefined>(undefined);

  /** What the latest step was typed into, if it was. */
  private field: string | undefined;

  /** The last of `states` is the present one. */
  constructor(
    states: readonly State[],
    private readonly onChange: (state: State) => void,
  ) {
    this.line = signal({ states, at: states.length - 1 });
  }

  get now(): State {
    return this.line.value.states[this.line.value.at];
  }

  get shown(): State {
    return this.preview.value ?? this.now;
  }

  get canUndo(): boolean {
    return this.line.value.at > 0;
  }

  get canRedo(): boolean {
    return this.line.value.at < this.line.value.states.length - 1;
  }

  readonly show = (state: State | undefined): void => {
    this.preview.value = state;
  };

  /** What is typed into one `field` in a run is one step. */
  readonly commit = (state: State, field?: string): void => {
    this.show(undefined);
    if (state === this.now) return;
    this.append(state, field);
    this.onChange(state);
  };

  readonly undo = (): void => {
    if (this.canUndo) this.move(-1);
  };

  readonly redo = (): void => {
    if (this.canRedo) this.move(1);
  };

  protected append(state: State, field?: string): void {
    const { states: before, at } = this.line.value;
    const kept = field !== undefined && field === this.field ? at : at + 1;
    const states = [...before.slice(0, kept), state].slice(-MOST_UNDONE);
    this.field = field;
    this.line.value = { states, at: states.length - 1 };
  }

  private move(by: number): void {
    this.field = undefined;
    this.line.value = { ...this.line.value, at: this.line.value.at + by };
    this.onChange(this.now);
  }
}
