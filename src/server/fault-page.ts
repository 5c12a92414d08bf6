// A fault as a person sees it, who asked for a page and not for the API.
import type { FastifyRequest } from "fastify";
import { html } from "../player/dom.js";
import { documentOf, type Site } from "../site/layout.js";
import { PageError, type HttpError } from "./faults.js";

/** Seconds after which the page of a busy server asks again. */
const REFRESH = 5;

export function wantsPage({ method, url, headers }: FastifyRequest): boolean {
  return ["GET", "HEAD"].includes(method) && !url.startsWith("/api/") && !!headers.accept?.includes("text/html");
}

/** Its addresses lead up from the one that was asked for, so that they hold under any sub-path. */
export function faultPage(site: Site, fault: HttpError, url: string): string {
  const { words } = site;
  const { status } = fault;
  const root = "../".repeat(Math.max(0, url.split("?")[0].split("/").length - 2));
  const title = words.say(status < 500 ? "server.not-found" : "server.not-now");
  const usual = status < 500 ? "server.no-page" : status === 500 ? "server.fault" : "endless.silent";
  const main = html`<main>
    <div class="intro">
      <h1>${title}</h1>
      <p class="quiet">${words.say(fault instanceof PageError ? fault.phrase : usual)}</p>
    </div>
    <p><a href="${root}index.html">${words.say("server.home")}</a></p>
  </main>`;
  const head = status === 503 ? html`<meta http-equiv="refresh" content="${REFRESH}" />` : undefined;
  return documentOf(site, { title: `${title} · ${site.title}`, root, scripts: [], head, main });
}
