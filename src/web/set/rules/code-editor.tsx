// The only module that uses CodeMirror. It is loaded when rules are first typed.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Completion } from "./completion.ts";

export interface TextFault {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

export interface CodeEditorProps {
  readonly label: string;
  readonly text: string;
  readonly fault?: TextFault;
  /** A stretch to select and to type over. Each new one is acted on once. */
  readonly selection?: { readonly anchor: number; readonly head: number };
  readonly complete: (before: string) => { typed: string; options: readonly Completion[] };
  readonly onChange: (text: string) => void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--answer)" },
  { tag: tags.comment, color: "var(--note)" },
]);

/** The word at the fault's column, or else its whole line. */
function diagnosticOf(text: Text, { message, line, column }: TextFault): Diagnostic[] {
  if (!line) return [];
  const row = text.line(Math.min(line, text.lines));
  const start = Math.max(0, column ? Math.min(column, row.length) - 1 : row.text.search(/\S/));
  const length = column ? (/^[\w-]+|^./.exec(row.text.slice(start))?.[0].length ?? 0) : row.length - start;
  return [{ from: row.from + start, to: row.from + start + length, severity: "error", message }];
}

function stateFor(latest: { readonly current: CodeEditorProps }): EditorState {
  const source = ({ state, pos, explicit }: CompletionContext): CompletionResult | null => {
    const { typed, options } = latest.current.complete(state.sliceDoc(0, pos));
    return explicit || /^[a-z]/i.test(typed) ? { from: pos - typed.length, options } : null;
  };
  return EditorState.create({
    doc: latest.current.text,
    extensions: [
      yaml(),
      syntaxHighlighting(COLOURS),
      lineNumbers(),
      history(),
      // Enter at the end of a finished line must not swap its last word for another.
      autocompletion({ override: [source], icons: false, selectOnOpen: false }),
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      // Room for the panel's heading above, and for a fault below.
      EditorView.scrollMargins.of(() => ({ top: 48, bottom: 96 })),
      EditorView.contentAttributes.of({ "aria-label": latest.current.label, tabindex: "0" }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && latest.current.onChange(state.doc.toString()),
      ),
    ],
  });
}

export function CodeEditor(props: CodeEditorProps): JSX.Element {
  const { text, fault, selection } = props;
  const [latest, parent, view] = [
    useRef(props),
    useRef<HTMLDivElement>(null),
    useRef<EditorView | undefined>(undefined),
  ];
  latest.current = props;
  useLayoutEffect(() => {
    view.current = new EditorView({ state: stateFor(latest), parent: parent.current ?? undefined });
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    // A text from elsewhere, such as a menu, Undo or another tab, ends the editor's own history.
    if (editor.state.doc.toString() !== text) editor.setState(stateFor(latest));
    editor.dispatch(setDiagnostics(editor.state, fault ? diagnosticOf(editor.state.doc, fault) : []));
  }, [text, fault]);
  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || !selection || selection.head > editor.state.doc.length) return;
    editor.dispatch({ selection, scrollIntoView: true });
    editor.focus();
  }, [selection]);
  return <div class="code" ref={parent} />;
}
