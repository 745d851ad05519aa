// When the first click of a double click takes its button or link away, the second must not hit what comes in its place.

let first: Element | null = null;
let echoing = false;

/** Whether the press that is under way is such a second click. */
export const isEcho = (): boolean => echoing;

addEventListener(
  "pointerdown",
  () => {
    echoing = false;
  },
  true,
);
addEventListener(
  "mousedown",
  ({ detail, target }) => {
    if (detail <= 1) first = target instanceof Element ? target.closest("a, button") : null;
    echoing = detail === 2 && first?.isConnected === false;
  },
  true,
);
addEventListener(
  "click",
  (event) => {
    if (!echoing || event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
