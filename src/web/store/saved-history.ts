import { History } from "../history.ts";
import { followOtherTabs } from "./storage.ts";

/** How a state is kept. `Saved` is plain data. */
export interface Keeper<State, Saved> {
  load(): Saved | undefined;
  save(saved: Saved): void;
  read(saved: Saved): State;
  write(state: State): Saved;
}

/** A history whose every state is saved, and which takes over what other tabs save as a step that can be undone. */
export class SavedHistory<State, Saved> extends History<State> {
  constructor(
    states: readonly State[],
    private readonly keeper: Keeper<State, Saved>,
  ) {
    super(states, (state) => keeper.save(keeper.write(state)));
  }

  /** Returns the way to stop. */
  follow(): () => void {
    const { keeper } = this;
    return followOtherTabs(() => {
      const [saved, own] = [keeper.load(), JSON.stringify(keeper.write(this.now))];
      if (saved === undefined || JSON.stringify(saved) === own) return;
      const theirs = keeper.read(saved);
      if (JSON.stringify(keeper.write(theirs)) !== own) this.append(theirs);
    });
  }
}
