import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TECHNIQUES, type TechniqueId } from "../../explain/techniques.ts";
import { Button, Notice } from "../controls.tsx";
import { links } from "../routes.ts";
import { techniquesPart } from "./part.ts";

/** The technique whose page lies over the game. */
export const openTechnique = signal<TechniqueId | undefined>(undefined);

/** A plain click opens the page over the game, which keeps the hint and the undo history. */
export function TechniqueLink({ technique }: { technique: TechniqueId }): JSX.Element {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openTechnique.value = technique;
    void techniquesPart.preload();
  };
  return (
    <a href={links.technique(technique)} onClick={onClick} aria-haspopup="dialog">
      {TECHNIQUES[technique].name}
    </a>
  );
}

function close(): void {
  openTechnique.value = undefined;
}

function Dialog({ technique }: { technique: TechniqueId }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const part = techniquesPart.state.value;
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return close;
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={TECHNIQUES[technique].name}
      onClose={close}
      onClick={({ target }) => target === dialog.current && dialog.current?.close()}
      // The game behind it listens for Ctrl+Z and the arrows.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="panel">
        <div class="heading">
          <h2>{TECHNIQUES[technique].name}</h2>
          <Button icon="close" label="Close" onClick={() => dialog.current?.close()} />
        </div>
        {part instanceof Error ? (
          <Notice mood="bad" title={part.message} />
        ) : part ? (
          <part.TechniqueText technique={technique} />
        ) : (
          <progress aria-label="Loading" />
        )}
      </div>
    </dialog>
  );
}

export function TechniqueDialog(): JSX.Element | null {
  return openTechnique.value ? <Dialog technique={openTechnique.value} /> : null;
}
