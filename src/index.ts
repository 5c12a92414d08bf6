export { explain, hint, rate } from "./library/browser.js";
export * from "./library/common.js";
export { generate, generateMany, reproduce, solve, verify, type CollectionRequest } from "./pipeline/library.js";
