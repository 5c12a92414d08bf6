import type { InputItem } from "../../formats/input.js";
import type { SolverOptions, Verdict } from "../../generate/types.js";
import { verifyValue } from "../../library/verify-value.js";

export function verify({ value, where }: InputItem, options: SolverOptions): Promise<Verdict> {
  return verifyValue(value, where, options);
}
