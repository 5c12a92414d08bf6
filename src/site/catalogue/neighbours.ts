// The script of a puzzle's page. If the reader came from a filtered list, Previous and Next stay within that list.
import { attempt } from "../../util/errors.js";
import type { Catalogue, Listing } from "../feed.js";
import { filtersIn, itemsOf, neighboursOf } from "./selection.js";

const query = new URLSearchParams(location.search);
const links = [...document.querySelectorAll<HTMLAnchorElement>("#neighbours a")];

/** The index holds the list, and the browser has just had it. */
async function fetchListings(): Promise<Listing[] | undefined> {
  const text = await fetch("../index.html", { signal: AbortSignal.timeout(10_000) })
    .then((response) => response.text())
    .catch(() => "");
  const script = new DOMParser().parseFromString(text, "text/html").getElementById("catalogue");
  return attempt(() => (JSON.parse(script?.textContent ?? "") as Catalogue).listings);
}

function lead(addresses: readonly (string | null | undefined)[]): void {
  for (const [place, link] of links.entries()) {
    const address = addresses[place];
    if (address) link.href = address;
    else link.removeAttribute("href");
  }
}

async function follow(filters: string): Promise<void> {
  const withinGenre = links.map((link) => link.getAttribute("href"));
  lead([]);
  const listings = (await fetchListings()) ?? [];
  const show = (): void => {
    const neighbours = neighboursOf(itemsOf(listings), document.querySelector("main")?.dataset.name, query);
    lead(neighbours?.map((item) => item && `${item.name}.html${filters}`) ?? withinGenre);
  };
  show();
  // A filter by progress changes as other pages are played.
  for (const name of ["storage", "pageshow"]) window.addEventListener(name, show);
}

if (filtersIn(query)) void follow(filtersIn(query));
