import type { ComponentChildren, JSX } from "preact";
import type { Passage, Piece, Span } from "../notation/passage.ts";

function spanView({ text, bold, italic, code, link }: Span): ComponentChildren {
  let view: ComponentChildren = code ? <code>{text}</code> : text;
  if (italic) view = <em>{view}</em>;
  if (bold) view = <strong>{view}</strong>;
  if (!link) return view;
  return (
    <a href={link} target="_blank" rel="noopener noreferrer">
      {view}
    </a>
  );
}

function pieceView(piece: Piece): JSX.Element {
  switch (piece.kind) {
    case "paragraph":
      return <p>{piece.spans.map(spanView)}</p>;
    case "heading":
      return <h2>{piece.spans.map(spanView)}</h2>;
    case "code":
      return <pre>{piece.spans.map(spanView)}</pre>;
    case "list": {
      const items = piece.items.map((item, i) => <li key={i}>{item.map(pieceView)}</li>);
      return piece.start === undefined ? <ul>{items}</ul> : <ol start={piece.start}>{items}</ol>;
    }
    case "quote":
      return <blockquote>{piece.passage.map(pieceView)}</blockquote>;
    case "rule":
      return <hr />;
  }
}

export const PassageView = ({ passage = [] }: { passage?: Passage }): JSX.Element | null =>
  passage.length > 0 ? <div class="passage">{passage.map(pieceView)}</div> : null;
