import { channelsOf, colorOf } from "./color.ts";
import { asList, asNumber, type Json } from "./json.ts";

/** A time from 0 to 1, and a number or a colour. */
export type Key = [number, Json];

export function keysOf(list: Json | undefined): Key[] {
  return asList(list).map((key) => [asNumber(asList(key)[0]), asList(key)[1] ?? 0]);
}

/** Returns the values on either side of a time, and how far it is from the first to the second. */
function around(keys: Key[], t: number, smooth: boolean): [Json, Json, number] {
  const next = keys.findIndex(([time]) => time > t);
  if (next <= 0) {
    const level = keys.at(next)?.[1] ?? 1;
    return [level, level, 0];
  }
  const [[start, from], [end, to]] = [keys[next - 1], keys[next]];
  const share = (t - start) / (end - start);
  return [from, to, smooth ? share * share * (3 - 2 * share) : share];
}

export function curveAt(keys: Key[], t: number, smooth: boolean): number {
  const [from, to, share] = around(keys, t, smooth);
  return asNumber(from) + (asNumber(to) - asNumber(from)) * share;
}

export function gradientAt(keys: Key[], t: number, smooth: boolean): string {
  const [from, to, share] = around(keys, t, smooth);
  const end = channelsOf(to);
  return colorOf(channelsOf(from).map((channel, index) => channel + (end[index] - channel) * share));
}
