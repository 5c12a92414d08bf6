// Links have the same bytes in every Node and every browser, which zlib does not promise.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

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
