// A stock Firefox. Puppeteer drives it, since Playwright needs a newer WebDriver BiDi than Debian's has.
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/lib/browser.js";

export const executablePath = findFirefox();

/** Without DNS, none of the browser's own services reaches a host. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
};

export function launchFirefox() {
  return puppeteer.launch({ browser: "firefox", executablePath, timeout: 100_000, extraPrefsFirefox: OFFLINE });
}
