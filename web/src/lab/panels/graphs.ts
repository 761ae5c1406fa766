import type { Stats } from "../../index.ts";
import { h } from "../dom.ts";
import { svg } from "../icons.ts";

/** What one frame took, in milliseconds, and the seconds that it played. */
export interface Cost {
  update: number;
  draw: number;
  seconds: number;
}

const points = 48;
/** The seconds of play that each point covers. */
const period = 0.2;

const whole = (value: number): string => Math.round(value).toLocaleString("en");
const milliseconds = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

function graph(name: string, words: (value: number) => string, floor: number, alarming: number = Infinity) {
  let history: number[] = [];
  const [area, line] = ["area", "line"].map((kind) => svg("path", { class: kind }));
  const reading = h("dd", { ariaLabel: name }, "–");
  const box = { viewBox: `0 0 ${points - 1} 1`, preserveAspectRatio: "none", "aria-hidden": "true" };
  const element = h("div", "graph", h("dt", {}, name), reading, svg("svg", box, area, line));
  return {
    element,
    /** Adds a point, or else only corrects the last. */
    show(value: number, add: boolean): void {
      if (history.length === 0) history = Array(points).fill(value);
      if (add) history.push(history.shift() ?? 0);
      history[points - 1] = value;
      const top = 1.25 * Math.max(floor, ...history);
      const path = `M${history.map((past, x) => `${x},${1 - past / top}`).join("L")}`;
      line.setAttribute("d", path);
      area.setAttribute("d", `${path}V1H0z`);
      reading.textContent = words(value);
      element.classList.toggle("alarming", value >= alarming);
    },
  };
}

/** Live graphs of the world's counters and of the time that a frame takes. */
export function graphs(): { element: HTMLElement; record(stats: Stats, cost: Cost): void } {
  let capacity = 1;
  const short = (value: number): string => value.toLocaleString("en", { notation: "compact" });
  const all = {
    active: graph("Active", whole, 10),
    capacity: graph("Capacity", (share) => `${whole(share)}% of ${short(capacity)}`, 100, 100),
    births: graph("Spawn rate", (rate) => `${whole(rate)}/s`, 10),
    dropped: graph("Dropped", whole, 10, 1),
    batches: graph("Batches", whole, 8),
    update: graph("Update", milliseconds, 1),
    draw: graph("Draw", milliseconds, 1),
  };
  const none = { update: 0, draw: 0, seconds: 0, frames: 0, births: 0 };
  let sum = { ...none };
  let emitted = 0;
  return {
    element: h(
      "dl",
      { className: "graphs", ariaLabel: "Statistics" },
      ...Object.values(all).map(({ element }) => element),
    ),
    record(stats, { update, draw, seconds }) {
      const playing = seconds > 0;
      if (playing) {
        const births = Math.max(0, stats.emitted - emitted);
        sum = {
          update: sum.update + update,
          draw: sum.draw + draw,
          seconds: sum.seconds + seconds,
          frames: sum.frames + 1,
          births: sum.births + births,
        };
      }
      ({ emitted, capacity } = stats);
      if (playing && sum.seconds < period) return;
      all.active.show(stats.active, playing);
      all.capacity.show((100 * stats.active) / capacity, playing);
      all.dropped.show(stats.dropped, playing);
      all.batches.show(stats.batches, playing);
      if (!playing) return;
      all.births.show(sum.births / sum.seconds, true);
      all.update.show(sum.update / sum.frames, true);
      all.draw.show(sum.draw / sum.frames, true);
      sum = { ...none };
    },
  };
}
