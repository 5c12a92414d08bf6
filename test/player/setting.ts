// A site, and the ways into it that the player's tests share.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll } from "vitest";
import { seat, writeSite } from "../site/support.js";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const inline = (data, attributes = "") =>
  `<puzzlemill-puzzle ${attributes}><script type="application/json">${JSON.stringify(data)}</script></puzzlemill-puzzle>`;

export function setting({ folder, open, write }, records) {
  beforeAll(async () => {
    await writeSite(records, join(folder, "site"));
    cpSync("dist/site", join(folder, "canned"), { recursive: true });
  });
  let pages = 0;
  function embed(body, options, assets = "site/assets") {
    const name = `page-${pages++}.html`;
    const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><script src="${assets}/puzzlemill.js"></script>`;
    write(name, `<!doctype html>${head}${body}`);
    return open(name, options);
  }
  const worker = (hint) => `onmessage = ({ data }) => postMessage((${hint})(data))`;
  return {
    write,
    embed,
    play: async (puzzle, options) => seat(await open(`site/puzzles/${puzzle.id}.html`, options), puzzle),
    /** A player whose hints come from a function of the request, given as its source. */
    async playWithHints(puzzle, hint) {
      write("canned/hints.js", worker(hint));
      return seat(await embed(inline(puzzle), undefined, "canned"), puzzle);
    },
    giveHints: (page, hint) =>
      page
        .context()
        .route("**/hints.js", (route) => route.fulfill({ contentType: "text/javascript", body: worker(hint) })),
  };
}
