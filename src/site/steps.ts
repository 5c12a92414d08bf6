// Previous and Next, on every kind of page. It uses no Node API.
import type { Words } from "../language/words.js";
import { html, type Markup } from "../player/dom.js";

interface Step {
  address: string;
  title?: string;
}

/** Where there is no such page the label stays, so that the other link does not slide into its place. */
function stepLink(rel: "prev" | "next", label: string, step?: Step): Markup {
  const title = step?.title && html` title="${step.title}"`;
  return html`<a${step && html` href="${step.address}"`} rel="${rel}"${title}>${label}</a>`;
}

/** The links to two pages beside this one, by their names. */
export function neighbourLinks(
  [previous, next]: readonly (string | undefined)[],
  words: Words,
  titleOf?: (name: string) => string,
): Markup {
  const to = (name?: string): Step | undefined =>
    name === undefined ? undefined : { address: `${name}.html`, title: titleOf?.(name) };
  return html`${stepLink("prev", words.say("site.previous"), to(previous))}
  ${stepLink("next", words.say("site.next"), to(next))}`;
}
