import { lstatSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";
import { contentHash, FileList } from "./file-list.js";
import { codeOf, identityOf, isStream, makeFolder, replaceWith, writing } from "./files.js";
import { replaceFile, scratchName } from "./pending-file.js";

/** No file that is written into a folder comes near this, so a larger one need not be read. */
const LARGEST_OWN = 1 << 28;

export interface FolderOptions {
  /** Every file that the command reads. */
  inputs: readonly string[];
  force?: boolean;
  /** The name of the folder's `FileList`. By default it is hidden, so that `folder/*` means only what was asked for. */
  list?: string;
  /** For a folder without a list: the files that are ours all the same. */
  inherit?(folder: string): Iterable<[name: string, content: Uint8Array]>;
  /** The name of every file that could be ours. With it, the list forgets those that are gone. */
  present?(folder: string): string[];
}

/** Whose a file is. An edited one was ours until someone changed it. */
type Standing = "missing" | "ours" | "edited" | "foreign";

const OBSTACLES = { edited: "was edited since puzzlemill wrote it", foreign: "is not from puzzlemill" };

/**
 * The way to write files into a folder that the user named. Without `force`, it replaces only what it wrote itself and
 * is unchanged since, and never an input. Files wait out of sight until `publish`, so that a refusal leaves the folder
 * as it was. Names are relative to the folder, with `/` between their parts.
 */
export class OutputFolder {
  private readonly list: FileList;
  private readonly inputs: Set<string | null>;
  /** In an empty folder nothing can be in the way, so nothing need wait. */
  private readonly isEmpty: boolean;
  private readonly waitingRoom: string;
  private waiting: [name: string, hash: string][] = [];
  private readonly retired: string[] = [];
  private hasFiles = false;

  /** Fails at once if `path` cannot be a folder, but makes nothing. */
  constructor(
    readonly path: string,
    private readonly options: FolderOptions,
  ) {
    this.isEmpty = !checkFolder(path) || writing(path, () => readdirSync(path)).length === 0;
    this.inputs = new Set(options.inputs.map(identityOf));
    this.waitingRoom = scratchName(path);
    const { list = ".puzzlemill-files", inherit } = options;
    this.list = writing(path, () => new FileList(join(path, list)));
    if (this.list.exists) return;
    this.check(list);
    writing(path, () => {
      for (const [name, content] of inherit?.(path) ?? []) this.list.settle(name, contentHash(content));
    });
  }

  /** After a failure nothing is left to publish. */
  add(name: string, data: string | Uint8Array): void {
    try {
      if (this.isEmpty) this.put(name, data);
      else if (this.check(name, data)) writing(join(this.path, name), () => this.keep(name, data));
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  /** Writes a file at once. With `check`, it serves a long run that must keep what it has done. */
  put(name: string, data: string | Uint8Array): void {
    if (this.check(name, data)) this.write(name, contentHash(data), (file) => replaceFile(file, data));
  }

  /** Throws if a file may not be replaced. False if it holds `data` already. */
  check(name: string, data?: string | Uint8Array): boolean {
    const file = join(this.path, name);
    const { standing, content, isFolder } = this.look(name);
    if (isFolder) throw new InputError(`Cannot write ${file}: it is a folder.`);
    if (data !== undefined && content?.equals(Buffer.from(data))) {
      this.list.settle(name, contentHash(data));
      this.hasFiles = true;
      return false;
    }
    if (standing === "missing" || this.options.force) return true;
    const identity = identityOf(file);
    if (identity !== null && this.inputs.has(identity)) throw inTheWay(file, "is an input");
    if (standing === "ours" || (content && data !== undefined && contentHash(content) === contentHash(data)))
      return true;
    throw inTheWay(file, OBSTACLES[standing]);
  }

  /** Whether writing `data` would cost the owner a file of their own, or their changes to one of ours. */
  isOwners(name: string, data: string | Uint8Array): boolean {
    const { standing, content, isFolder } = this.look(name);
    if (standing === "missing" || standing === "ours" || isFolder) return false;
    return !content || contentHash(content) !== contentHash(data);
  }

  standingOf(name: string): Standing {
    return this.look(name).standing;
  }

  /** Has `publish` delete a file, if it is ours, unchanged, and no input. */
  retire(name: string): void {
    this.retired.push(name);
  }

  /** Puts the files that wait in their places, in the order in which they came, and ends the list. */
  publish(): void {
    try {
      for (const [place, [name, hash]] of this.waiting.entries()) {
        this.write(name, hash, (file) => moveIn(join(this.waitingRoom, String(place)), file));
      }
      for (const name of this.retired.splice(0)) {
        const file = join(this.path, name);
        if (this.standingOf(name) === "ours" && !this.inputs.has(identityOf(file))) writing(file, () => rmSync(file));
      }
      if (this.hasFiles) writing(this.path, () => this.list.save(this.options.present?.(this.path)));
    } finally {
      this.discard();
    }
  }

  /** Forgets the files that wait. The end of the process does so too. */
  readonly discard = (): void => {
    if (this.waiting.length > 0) rmSync(this.waitingRoom, { recursive: true, force: true });
    this.waiting = [];
    this.hasFiles = false;
    process.off("exit", this.discard);
  };

  private look(name: string): { standing: Standing; content?: Buffer; isFolder?: boolean } {
    const file = join(this.path, name);
    const found = writing(file, () => lstatSync(file, { throwIfNoEntry: false }));
    if (!found) return { standing: "missing" };
    if (!found.isFile() || found.size > LARGEST_OWN) return { standing: "foreign", isFolder: found.isDirectory() };
    const content = writing(file, () => readFileSync(file));
    const [hash, listed] = [contentHash(content), this.list.hashesOf(name)];
    if (!listed.includes(hash)) return { standing: listed.length > 0 ? "edited" : "foreign", content };
    this.list.settle(name, hash);
    return { standing: "ours", content };
  }

  private write(name: string, hash: string, place: (file: string) => void): void {
    const file = join(this.path, name);
    writing(file, () => {
      makeFolder(dirname(file));
      this.list.record(name, hash, () => place(file));
    });
    this.hasFiles = true;
  }

  private keep(name: string, data: string | Uint8Array): void {
    if (this.waiting.length === 0) {
      makeFolder(this.waitingRoom, 0o700);
      process.on("exit", this.discard);
    }
    writeFileSync(join(this.waitingRoom, String(this.waiting.push([name, contentHash(data)]) - 1)), data);
  }
}

/** Throws if `path` cannot be a folder. Tells whether it is there. */
export function checkFolder(path: string): boolean {
  const found = path === "" ? undefined : writing(path, () => statSync(path, { throwIfNoEntry: false }));
  if (path === "" || isStream(path) || found?.isFile()) {
    throw new InputError(`The output goes into a folder, which ${quoted(path, 200)} is not.`);
  }
  return found !== undefined;
}

function inTheWay(file: string, reason: string): InputError {
  return new InputError(`${file} ${reason}. Nothing was written. Choose another folder, or replace it with --force.`);
}

function moveIn(scratch: string, file: string): void {
  try {
    replaceWith(scratch, file);
  } catch (error) {
    // A subfolder may lie on another disk.
    if (codeOf(error) !== "EXDEV") throw error;
    replaceFile(file, readFileSync(scratch));
  }
}
