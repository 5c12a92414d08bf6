// Plain data, copied and compared. For a puzzle's clues this is several times faster than going through their text.

type Fields = Record<string, unknown>;

export function copyOfJson(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOfJson);
  return Object.fromEntries(Object.entries(value).map(([key, own]) => [key, copyOfJson(own)]));
}

/** Whether a value is still as it was when `copyOfJson` copied it. */
export function isSameJson(copy: unknown, value: unknown): boolean {
  if (typeof copy !== "object" || typeof value !== "object" || copy === null || value === null) return copy === value;
  if (Array.isArray(copy)) {
    if (!Array.isArray(value) || copy.length !== value.length) return false;
    for (let at = 0; at < copy.length; at++)
      if (copy[at] !== value[at] && !isSameJson(copy[at], value[at])) return false;
    return true;
  }
  const keys = Object.keys(value);
  if (Array.isArray(value) || keys.length !== Object.keys(copy).length) return false;
  for (const key of keys)
    if (!Object.hasOwn(copy, key) || !isSameJson((copy as Fields)[key], (value as Fields)[key])) return false;
  return true;
}
