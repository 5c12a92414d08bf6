export * from "./library/common.js";
