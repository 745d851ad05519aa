import { quoted } from "../base/words.ts";
import { LARGEST_NUMBER } from "../notation/field.ts";
import { Mistake, type Syntax } from "./syntax.ts";

export const LONGEST_EXPRESSION = 2000;
const DEEPEST = 40;

/** They join expressions, so nothing can be named like them. */
export const KEYWORDS = "and or not if then else in for where until of is to mod fits".split(" ");

export const TOKEN =
  /["“][^\s"“”]{1,3}["”]|\d+[x×]\d+|\d+(?:\.\d+)?|[a-z][a-z\d]*(?:-[a-z\d]+)*|[<>!=]=|<>|&&|\|\||\S/i;

/** Other ways to type a sign. */
const SIGNS = new Map(
  Object.entries({
    "==": "=",
    "<>": "!=",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
    "×": "*",
    "−": "-",
    "–": "-",
    "%": "mod",
  }).concat([
    ["&&", "and"],
    ["&", "and"],
    ["||", "or"],
    ["[", "("],
    ["]", ")"],
  ]),
);
const COMPARISONS = ["=", "!=", "<", "<=", ">", ">=", "is", "fits"];
const PLURALS = "row column area cell edge dot region path group touching-group run".split(" ");
const CONTACTS = ["adjacent", "touching", "diagonal"];

interface Token {
  readonly text: string;
  readonly at: number;
  readonly end: number;
}

function tokensOf(text: string): Token[] {
  if (text.length > LONGEST_EXPRESSION)
    throw new Mistake(`it is too long. The limit is ${LONGEST_EXPRESSION} characters.`, 0);
  // One character at a time, so that offsets stay those of the file.
  const plain = text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC")).replace(/[\u200b\ufeff]/g, " ");
  return Array.from(plain.matchAll(new RegExp(TOKEN, "giu")), ({ 0: typed, index: at }) => ({
    text:
      SIGNS.get(typed) ??
      (/^["“]./.test(typed) ? `"${typed.slice(1, -1)}"` : typed.length > 1 ? typed.toLowerCase() : typed),
    at,
    end: at + typed.length,
  }));
}

const isName = (text: string): boolean => /^[a-z]/.test(text) && !KEYWORDS.includes(text);

/** Recursive descent. Each method reads one level of precedence, from the loosest to the tightest. */
class Parser {
  private readonly tokens: Token[];
  private next = 0;
  private depth = 0;

  constructor(private readonly text: string) {
    this.tokens = tokensOf(text);
  }

  /** All of the text. */
  whole<Result>(read: () => Result): Result {
    const result = read();
    const left = this.peek();
    if (left === ")") this.fail('this ")" closes nothing.');
    if (left) this.fail(`${quoted(left)} cannot stand here. Is "and", "of", "in" or a sign missing before it?`);
    return result;
  }

  expression(): Syntax {
    let left = this.either();
    for (;;) {
      if (this.take("in")) left = this.node("in", left.at, [left, this.filtered(this.either())]);
      else if (this.take("for")) left = this.variable(left);
      else if (["where", "until"].includes(this.peek())) left = this.filtered(left);
      else return left;
    }
  }

  /** `n in 1 to 9`, after the expression that it is a variable of, if there is one. */
  variable(body?: Syntax): Syntax {
    const { at } = body ?? this.position();
    const name = this.peek();
    if (!isName(name)) this.fail('a name belongs here, as in "for n in 1 to 9".');
    this.next++;
    this.expect("in");
    const list = this.filtered(this.either());
    if (!body || !this.take("for")) return this.node("for", at, body ? [list, body] : [list], name);
    // Two variables give one list, and the second's range may depend on the first.
    const inner = this.deeper(() => this.variable(body));
    return this.node("word", at, [this.node("for", at, [list, inner], name)], "join");
  }

  /** What `each` takes: kinds of place, with commas between them. */
  places(): Syntax[] {
    const all = [this.filtered(this.place())];
    while (this.take(",")) all.push(this.filtered(this.place()));
    return all;
  }

  private place(): Syntax {
    const { at } = this.position();
    const [first, second, third] = [0, 1, 2].map((ahead) => this.peek(ahead));
    const call = (length: number, name: string, ...numbers: string[]): Syntax => {
      this.next += length;
      const args = numbers.map((digits) => this.node("number", at, [], digits));
      return this.node("word", at, args, name);
    };
    if (/^\d+[x×]\d+$/.test(first) && /^blocks?$/.test(second)) return call(2, "blocks", ...first.split(/[x×]/));
    if (/^\d+$/.test(first) && /^(cells|edges)$/.test(second) && third === "in") {
      const article = this.peek(3) === "a" ? 1 : 0;
      if (this.peek(3 + article) === "line") return call(4 + article, `${second}-in-line`, first);
    }
    if (first === "run" && second === "across" && /^\d+$/.test(third) && /^borders?$/.test(this.peek(3)))
      return call(4, "runs-across", third);
    if (first === "two" || (first === "2" && isName(second))) {
      const contact = CONTACTS.includes(second) ? second : "";
      this.next += contact ? 2 : 1;
      return this.node("two", at, [this.groups() ?? this.owned()], contact);
    }
    if (first === "outside" && isName(second)) return this.node("where", at, [call(1, "outside"), this.either()]);
    if (PLURALS.includes(first) && second !== "(") this.tokens[this.next] = { ...this.position(), text: `${first}s` };
    return this.groups() ?? this.either();
  }

  /** In `each`, all that follows `groups of` is the condition, as in `groups of value = 1`. */
  private groups(): Syntax | undefined {
    if (!/^(groups|touching-groups|runs)$/.test(this.peek()) || this.peek(1) !== "of") return undefined;
    const word = this.primary();
    this.next++;
    return this.node("of", word.at, [word, this.either()]);
  }

  private filtered(start: Syntax): Syntax {
    let list = start;
    for (let kind = this.take("where", "until"); kind; kind = this.take("where", "until"))
      list = this.node(kind, list.at, [list, this.either()]);
    return list;
  }

  private either(): Syntax {
    return this.deeper(() => this.chain(["or"], () => this.chain(["and"], () => this.negation())));
  }

  private negation(): Syntax {
    const { at } = this.position();
    return this.take("not") ? this.node("not", at, [this.deeper(() => this.negation())]) : this.comparison();
  }

  /** `a < b < c` means both. */
  private comparison(): Syntax {
    let left = this.range();
    if (this.peek() === "in" && /^[\dA-Z"]/.test(this.peek(this.peek(1) === "(" ? 2 : 1))) {
      this.next++;
      return this.node("word", left.at, [left, this.range()], "among");
    }
    const all: Syntax[] = [];
    for (let sign = this.take(...COMPARISONS); sign; sign = this.take(...COMPARISONS)) {
      const kind = sign === "is" && this.take("not") ? "is not" : sign;
      const right = this.range();
      all.push(this.node(kind, left.at, [left, right]));
      left = right;
    }
    return all.length > 1 ? this.node("and", all[0].at, all) : (all[0] ?? left);
  }

  private range(): Syntax {
    const product = (): Syntax => this.chain(["*", "/", "mod"], () => this.owned());
    return this.chain(["to"], () => this.chain(["+", "-"], product));
  }

  private owned(): Syntax {
    const left = this.primary();
    return this.take("of") ? this.node("of", left.at, [left, this.deeper(() => this.owned())]) : left;
  }

  private primary(): Syntax {
    const { text, at } = this.position();
    if (this.take("-")) return this.node("-", at, [this.node("number", at, [], "0"), this.deeper(() => this.owned())]);
    if (this.take("not")) return this.node("not", at, [this.deeper(() => this.owned())]);
    if (this.take("if")) {
      const parts = [this.either()];
      this.expect("then");
      parts.push(this.either());
      if (this.take("else")) parts.push(this.either());
      return this.node("if", at, parts);
    }
    if (this.peek() === "(") {
      const items = this.bracketed();
      return items.length === 1 ? { ...items[0], at } : this.node("list", at, items);
    }
    if (/^\d/.test(text) && !(/^\d+$/.test(text) && Number(text) <= LARGEST_NUMBER))
      this.fail(`${quoted(text)} is not a whole number up to ${LARGEST_NUMBER}. To multiply, write *.`);
    if (/^"./.test(text)) return this.node("word", at, [], this.tokens[this.next++].text);
    if (!/^[\dA-Z]/.test(text) && !isName(text))
      this.fail(text ? `a word or a number belongs here, not ${quoted(text)}.` : "it ends too soon.");
    this.next++;
    if (!isName(text)) return this.node(/\d/.test(text) ? "number" : "letter", at, [], text);
    return this.node("word", at, this.peek() === "(" ? this.bracketed() : [], text);
  }

  private bracketed(): Syntax[] {
    const { at } = this.position();
    this.next++;
    const items = [this.expression()];
    while (this.take(",")) items.push(this.expression());
    if (!this.peek()) throw new Mistake('this "(" is never closed.', at);
    this.expect(")");
    return items;
  }

  private chain(signs: readonly string[], operand: () => Syntax): Syntax {
    let left = operand();
    for (let sign = this.take(...signs); sign; sign = this.take(...signs))
      left = this.node(sign, left.at, [left, operand()]);
    return left;
  }

  private deeper(read: () => Syntax): Syntax {
    if (++this.depth > DEEPEST) this.fail(`it is nested more than ${DEEPEST} deep.`);
    const syntax = read();
    this.depth--;
    return syntax;
  }

  private node(kind: string, at: number, args: readonly Syntax[], name = ""): Syntax {
    return { kind, name, args, at, end: this.tokens[this.next - 1]?.end ?? at };
  }

  private position(): Token {
    return this.tokens[this.next] ?? { text: "", at: this.text.trimEnd().length, end: this.text.length };
  }

  private peek(ahead = 0): string {
    return this.tokens[this.next + ahead]?.text ?? "";
  }

  private take(...texts: readonly string[]): string | undefined {
    return texts.includes(this.peek()) ? this.tokens[this.next++].text : undefined;
  }

  private expect(text: string): void {
    if (!this.take(text)) this.fail(`"${text}" belongs here${this.peek() && `, not ${quoted(this.peek())}`}.`);
  }

  private fail(message: string): never {
    throw new Mistake(message, this.position().at);
  }
}

const parsing =
  <Result>(read: (parser: Parser) => Result) =>
  (text: string): Result => {
    const parser = new Parser(text);
    return parser.whole(() => read(parser));
  };

export const parseExpression = parsing((parser) => parser.expression());
export const parsePlaces = parsing((parser) => parser.places());
export const parseVariable = parsing((parser) => parser.variable());
