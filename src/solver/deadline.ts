import { TimeoutError } from "../grid/errors.js";

/** A time limit. It can only end work with a `TimeoutError`, so no result ever depends on the clock. */
export class Deadline {
  private readonly at: number;

  constructor(private readonly seconds = Infinity) {
    this.at = Date.now() + 1000 * seconds;
  }

  check(): void {
    if (this.at !== Infinity && Date.now() > this.at) throw new TimeoutError(`not finished within ${this.seconds} s`);
  }
}
