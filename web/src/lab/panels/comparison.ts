/*! jsdiff (c) Kevin Decker, licensed under the BSD 3-Clause License. */
import { diffArrays } from "diff";
import { h } from "../dom.ts";

/** After this many milliseconds the comparison gives up, and marks every line. */
const longestDiff = 2000;

/** Shows two texts side by side, with equal lines level and the others marked. */
export function comparisonOf(mine: string, theirs: string): HTMLElement[] {
  const lines = [mine.split("\n"), theirs.split("\n")];
  const changes = diffArrays(lines[0], lines[1], { timeout: longestDiff }) ?? [
    { value: lines[0], removed: true, added: false },
    { value: lines[1], removed: false, added: true },
  ];
  const titles = ["In the lab", "On disk"];
  const sides = titles.map((ariaLabel) => h("pre", { tabIndex: 0, role: "region", ariaLabel }));
  const rows = [0, 0];
  const add = (side: number, tag: "div" | "mark", line: string): void => {
    sides[side].append(h(tag, {}, line.slice(0, 400) || " "));
    rows[side]++;
  };
  for (const { value, added, removed } of changes) {
    if (added || removed) {
      for (const line of value) add(added ? 1 : 0, "mark", line);
      continue;
    }
    while (rows[0] !== rows[1]) add(rows[0] < rows[1] ? 0 : 1, "div", "");
    for (const line of value) for (const side of [0, 1]) add(side, "div", line);
  }
  while (rows[0] !== rows[1]) add(rows[0] < rows[1] ? 0 : 1, "div", "");
  for (const [side, code] of sides.entries()) code.onscroll = () => sides[1 - side].scroll({ top: code.scrollTop });
  return sides.map((code, side) => h("div", {}, h("h3", {}, titles[side]), code));
}
