// How links are packed and escaped. They have the same bytes in every Node and every browser, which zlib does not promise.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { FormatFault } from "../util/errors.js";

/** It bounds what is unpacked: by a factor of a thousand for deflate, and by its square for lz-string. */
const LONGEST_DATA = 30_000;

/** A link without the quotes or brackets around it. */
export function unwrapped(text: string): string {
  return text.trim().replace(/^["'<](.*)["'>]$/, "$1");
}

/** Unlike `decodeURIComponent`, it lets a stray percent sign stand. */
export function unescaped(text: string): string {
  return text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** A link's base 64, ready to unpack. Forms and chat programs make a space of a plus sign. */
export function base64In(site: string, data: string): string {
  if (data.length <= LONGEST_DATA) return data.replaceAll(" ", "+");
  throw new FormatFault(`the ${site} link is longer than the limit of ${LONGEST_DATA} characters`);
}

/** Raw deflate, in base 64. */
export function deflated(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text)), true));
}

export function inflated(data: string): string {
  return strFromU8(inflateSync(strToU8(atob(data), true)));
}

/** Sixteen hexadecimal digits that tell texts apart. Players' progress is saved under them, so they must not change. */
export function shortHash(text: string): string {
  return bytesToHex(sha256(strToU8(text))).slice(0, 16);
}
