import { signal } from "@preact/signals";

const MOST_UNDONE = 1000;

/** States in order, with undo and redo. A stroke in progress shows as `shown`, and is no part of it yet. */
export class History<State> {
  private readonly line;
  private readonly preview = signal<State | undefined>(undefined);

  constructor(
    first: State,
    private readonly onChange: (state: State) => void,
  ) {
    this.line = signal<{ states: readonly State[]; at: number }>({ states: [first], at: 0 });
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

  readonly commit = (state: State): void => {
    this.show(undefined);
    if (state === this.now) return;
    const states = [...this.line.value.states.slice(0, this.line.value.at + 1), state].slice(-MOST_UNDONE);
    this.go(states, states.length - 1);
  };

  readonly undo = (): void => {
    if (this.canUndo) this.go(this.line.value.states, this.line.value.at - 1);
  };

  readonly redo = (): void => {
    if (this.canRedo) this.go(this.line.value.states, this.line.value.at + 1);
  };

  private go(states: readonly State[], at: number): void {
    this.line.value = { states, at };
    this.onChange(this.now);
  }
}
