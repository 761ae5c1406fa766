import { useEffect, useRef } from "react";

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || value?.constructor === Object;
}

function isEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (a instanceof URL && b instanceof URL) return a.href === b.href;
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
}

/**
 * Returns the same object for as long as a value's content stays the same, so that props can be written in place.
 * @internal
 */
export function useStable<T>(value: T): T {
  const kept = useRef(value);
  const stable = isEqual(kept.current, value) ? kept.current : value;
  useEffect(() => {
    kept.current = stable;
  });
  return stable;
}
