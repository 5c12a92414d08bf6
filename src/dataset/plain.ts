/** A reply without its markup: HTML, LaTeX, Markdown and JSON all come down to lines of plain text. */
import { Tokenizer } from "htmlparser2";

/** The LaTeX commands that stand for something. Others only lay an answer out. */
const LATEX_SIGNS = new Map(
  Object.entries({ blacksquare: "■", square: "□", cdot: "·", star: "★", bigstar: "★", to: "→", rightarrow: "→" }),
);
/** Emoji, and the plain signs that genres and forms have for them. */
const EMOJI = new Map([..."⬛◼⬜◻💡⭐👑⛺🌞🌙"].map((emoji, index) => [emoji, "■■□□☼★♛▲☀☾"[index]]));
/** A "<" that begins no tag is a sign of its own, such as the bow of a ship. */
const NO_TAG = /<(?!\/?[a-z]+[1-6]?(?:\s[^<>]{0,400})?\/?>|!--[^<>]{0,400}-->)/gi;
// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]{0,20}m/g;
const BLOCK = /^(?:br|p|div|li|ul|ol|pre|table|caption|h\d)$/;
/** A rule across a table or a drawn grid. A row of lone hyphens is no rule, but has blank cells. */
const RULE = /^(?=.*?(?:--|:-|==|[+\u2500-\u257f]))[-|:+= \u2500-\u257f]+$/gm;

/** With one kind of line end and of space. The cells of any table stand between bars. */
export function plainText(reply: string): string {
  return withoutHtml(reply.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n"))
    .replace(COLOUR_CODE, "")
    .replace(/\\(?:begin|end)\{[a-z*]{1,20}\}(?:\{[|clr ]{1,200}\})?/gi, "\n")
    .replace(/\\(?:(?:text|cell|row)?color|cline|[hv]space|phantom)\{[^{}]{0,30}\}/g, "")
    .replace(/\\newline\b|\\\\\[[\d.]{1,4}[a-z]{2}\]|\\\\(?=\s|\\|$)|(?:\\r)?\\n/g, "\n")
    .replace(/\\([a-z]{2,20})(?![a-z])/gi, (_, command: string) => ` ${LATEX_SIGNS.get(command) ?? ""} `)
    .replace(/[\u200b-\u200d]|\ufe0f|\u20e3|__(?=\d+__)|(?<=__\d{1,4})__|[✓✔✅☑…$]|^ {0,8}```[a-z]{1,12}$|`|\*\*/gm, "")
    .replace(/\p{Emoji_Presentation}|[◼◻]/gu, (emoji) => EMOJI.get(emoji) ?? emoji)
    .normalize("NFKC")
    .replace(/[^\S\n]+/g, " ")
    .replace(/^ ?(?:> ?)*(?:#{1,6} (?=\p{L}{2}))?| $/gmu, "")
    .replace(RULE, "")
    .replace(/&/g, "|")
    .replace(/[[{][^[\]{}]{1,600}[\]}]/g, (list) => list.replace(/(?<=[,[{])\n|\n(?=[\]}])/g, " "));
}

/** It reads tokens and builds no tree, since a tree of tags that are never closed takes quadratic time. */
function withoutHtml(reply: string): string {
  const html = reply.replace(NO_TAG, "&lt;");
  const pieces: string[] = [];
  let inRow = false;
  const write = (text: string): void => void pieces.push(inRow ? text.replaceAll("\n", " ") : text);
  const tag = (isOpening: boolean) => (start: number, end: number) => {
    const name = html.slice(start, end).toLowerCase();
    if (name === "tr" || name === "table") {
      pieces.push(inRow ? " |\n" : "\n");
      inRow = isOpening && name === "tr";
    } else if (name === "td" || name === "th") write(isOpening ? " | " : "");
    else write(BLOCK.test(name) ? "\n" : /^(?:b|i|u|em|strong|sub)$/.test(name) ? "" : " ");
  };
  const pass = (): void => {};
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => write(html.slice(start, end)),
      ontextentity: (code) => write(String.fromCodePoint(code)),
      onopentagname: tag(true),
      onclosetag: tag(false),
      ...{ onattribdata: pass, onattribentity: pass, onattribend: pass, onattribname: pass, oncdata: pass },
      ...{ oncomment: pass, ondeclaration: pass, onend: pass, onopentagend: pass, onselfclosingtag: pass },
      onprocessinginstruction: pass,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return pieces.join("");
}
