import { headingOf, type ProvenChapter, type ProvenCollection } from "../../collection/collection.ts";
import { arranged, type Scene, scaled } from "../../draw/scene.ts";
import type { Listing } from "../contents.ts";
import { type Block, type Bookmark, onNewPage } from "../flow.ts";
import { passage } from "../passages.ts";
import { bar, gap, heading, type Row, stacked, table } from "../prose.ts";
import { BODY, type Style, type Typesetter } from "../typesetter.ts";
import type { CoverPicture } from "./cover-picture.ts";

const SIGN_WIDTH = 24;
const PICTURE_HEIGHT = 340;

/** A whole page. */
export function cover(setter: Typesetter, collection: ProvenCollection, picture?: CoverPicture): Block {
  const { title, subtitle, author, version } = collection;
  const line = (text: string | undefined, style: Style, above: number): Scene[] =>
    text ? [gap(0, above), setter.text(text, { align: "middle", most: 6, ...style })] : [];
  const whole = arranged(
    [
      bar(64, 6, "answer"),
      ...line(title, { size: title.length > 60 ? 26 : 38, bold: true }, 22),
      ...line(subtitle, { size: 16, tone: "note" }, 10),
      ...(picture ? [gap(0, 36), pictureScene(picture, 0.8 * setter.width)] : []),
      ...line(author && `by ${author}`, { size: 16, bold: true }, 36),
      ...line(version && `Version ${version}`, { size: 11, tone: "note" }, 6),
    ],
    "column",
    0,
  );
  const fitted = scaled(whole, Math.min(1, setter.height / whole.height));
  const page = arranged([gap(setter.width, 0.42 * (setter.height - fitted.height)), fitted], "column", 0);
  return { scene: { ...page, height: setter.height } };
}

function pictureScene({ bytes, aspect }: CoverPicture, room: number): Scene {
  const width = Math.min(room, aspect * PICTURE_HEIGHT);
  const size = { width, height: width / aspect };
  return { ...size, groups: [{ x: 0, y: 0, scale: 1, shapes: [], image: { bytes, ...size } }] };
}

/** A line of the contents. The solutions have no chapter. */
export interface Listed {
  readonly bookmark: Bookmark;
  readonly chapter?: ProvenChapter;
}

/** The introduction, and the contents with their legend. */
export function frontMatter(
  setter: Typesetter,
  { introduction, marks, chapters }: ProvenCollection,
  listed: readonly Listed[],
  { pageOf, padding }: Listing,
): Block[] {
  const dated = chapters.some(({ date }) => date);
  const columns = [
    { title: "Genre" },
    { title: dated ? "Date" : "", width: 110 },
    { title: "Puzzles", width: 60 },
    { title: "Page", width: 50 },
  ];
  const rows = listed.map(({ bookmark, chapter }): Row => {
    const name = chapter ? [headingOf(chapter), ...chapter.signs].join("  ") : bookmark.title;
    return {
      cells: [name, chapter?.date ?? "", `${chapter?.puzzles.length ?? ""}`, `${pageOf(bookmark)}`],
      link: bookmark,
    };
  });
  const legend = marks.flatMap(({ sign, meaning }, mark) =>
    passage(setter, meaning, BODY, setter.width - SIGN_WIDTH).map((block, i) => ({
      ...block,
      scene: arranged(
        [stacked([setter.text(i === 0 ? sign : "", { ...BODY, most: 1 }, SIGN_WIDTH)]), block.scene],
        "row",
        0,
      ),
      above: i > 0 ? block.above : mark === 0 ? 14 : 2,
    })),
  );
  return onNewPage([
    ...(introduction.length > 0 ? [heading(setter, { title: "Introduction" }), ...passage(setter, introduction)] : []),
    heading(setter, { title: "Contents" }),
    ...table(setter, columns, rows, padding),
    ...legend,
  ]);
}
