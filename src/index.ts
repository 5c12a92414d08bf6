export { check, complete, explain, hint, rate } from "./api/browser.js";
export * from "./api/common.js";
export { datasetEntry, readPuzzles, toSvg, writeDataset } from "./api/files.js";
export type { Book, BookChapter, BookOptions, BookRequest } from "./book/types.js";
export {
  book,
  generate,
  generateMany,
  loadPlugin,
  reproduce,
  solve,
  verify,
  verifyMany,
  type CollectionRequest,
} from "./api/node.js";
