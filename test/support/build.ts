import { execFileSync } from "node:child_process";

/** The command and the worker pool run from dist/. */
export default function build() {
  execFileSync(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
}
