/**
 * The words by which prose is told from an answer. Prompts are English, but a model may reply in another language, so
 * those that announce an answer, take one back or name a row are known in the commonest too. They are model-made.
 */

/** Chinese and Japanese set no spaces, so only a letter of an alphabet joins a word. */
const LETTER = String.raw`[a-zà-ÿа-я]`;

/** The source of a pattern for any of these as whole words. Unlike `\b`, it knows accents. */
export function anyOf(...words: string[]): string {
  return `(?<!${LETTER})(?:${words.join("|")})(?!${LETTER})`;
}

export const WORD = /\p{L}{2}/u;

export const FINAL_ANSWER = anyOf(
  "(?:final|corrected|revised)[ _](?:answer|solution)|(?:my|the) answer",
  "(?:endgültige|finale) (?:antwort|lösung)|(?:réponse|solution|risposta) finale|(?:respuesta|solución|resposta) final",
  "(?:окончательный|итоговый) ответ|最[终終](?:的な)?(?:答案|答え|回答|解答)",
);
/** These announce one only at the start of a line. */
export const ANSWER = anyOf("answer|antwort|réponse|respuesta|resposta|risposta|ответ|答案|答え");

export const REFUSAL = new RegExp(
  anyOf(
    "I (?:can ?not|can't|could ?n[o']t|am unable|was unable|give up|do ?n[o']t know)|unable to",
    "no (?:valid )?(?:solution|answer)|can ?not be solved|not solvable|unsolvable|^(?:unknown|impossible|none|n/a)",
    "keine lösung|unlösbar|(?:pas de|aucune) solution|(?:no (?:hay|tiene)|sin) solución|нет решения|无解|解なし",
  ),
  "i",
);

/** Words with which a reply takes back what came before. */
export const RETRACTION = new RegExp(
  `${anyOf(
    "wrong|mistake|incorrect|oops|redo|retry|scratch that|(?:start|try) (?:over|again)|attempt|draft|option",
    "alternative(?:ly)?|correct(?:ed|ion)|revised|instead",
    "falsch|fehler|korrektur|korrigiert|faux|erreur|corrigée?|está mal|incorrecto|corrección|corregid[oa]",
    "ошибка|неверно|不对|错误|更正|修正",
  )}|\\bno[,:.]|^\\W{0,4}or\\W{0,4}$`,
  "im",
);

/** Before cells, these bring in an answer. */
export const BRINGS_IN = anyOf("is|be|get|gives|becomes|runs|goes|as", "ist|lautet|est|es|sería|是|为");

/** The source of a pattern for a row's name. One of its two groups is the row's number. */
export const ROW = String.raw`(?:r|row|line|zeile|reihe|ligne|rangée|fila|riga|linha|строка|ряд|行)[ _]?(\d+)\b|第? ?(\d+) ?(?:行目?|행)`;

/** After cells, these make a sentence about them. */
export const VERDICT = /^\W{0,4}(?:would|could|might|can|does|did|is|are|was|were|fail|look|seem|form|make|ha[sd])/i;
/** After cells, these speak against them. */
export const SUPPOSED =
  /^\W{0,4}(?:would|could|might|can ?not|can't|is not|isn't|does not|doesn't|fails|was (?:wrong|my))\b/i;
