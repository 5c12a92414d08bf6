import { FormatFault, InputError } from "../util/errors.js";

export interface ParseOptions {
  /** The genre of text that does not name its own. */
  genre?: string;
  /** Is given each puzzle, line, link or file that cannot be read, and reading goes on. Without it, the first throws. */
  onUnreadable?(error: InputError): void;
  /** Is told which genre a text was taken for, once for each input and genre. */
  onGuess?(message: string): void;
  /** Seconds for each search that a reading needs. */
  timeout?: number;
  /** Is given what a collection holds beside its version and its puzzles, once it has been read to its end. */
  onOwnKey?(key: string, value: unknown, input: string): void;
}

/** Hands unreadable input to the listener. Any other error, and any without a listener, is thrown. */
export function report(error: unknown, { onUnreadable }: ParseOptions): void {
  if (onUnreadable === undefined || !(error instanceof InputError)) throw error;
  onUnreadable(error);
}

/** What `read` gives, or undefined if its error was reported. */
export function orReport<T>(read: () => T, options: ParseOptions): T | undefined {
  try {
    return read();
  } catch (error) {
    report(error, options);
    return undefined;
  }
}

/** What `read` gives. A fault of a format becomes an error that begins with `where`. */
export function at<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof FormatFault ? new InputError(`${where}: ${error.message.replace(/(?<!\?)$/, ".")}`) : error;
  }
}
