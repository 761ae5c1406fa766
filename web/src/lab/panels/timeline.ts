import { h, iconButton } from "../dom.ts";
import { icon } from "../icons.ts";
import type { Editor } from "../model/editor.ts";
import { emittersOf, nameOf } from "../model/emitters.ts";
import { step } from "../stage/playback.ts";
import type { Player } from "../stage/player.ts";
import type { Settings } from "../stage/settings.ts";
import { type Activity, TimeSurvey } from "../stage/time-survey.ts";
import type { View } from "../stage/view.ts";
import { tintOf } from "./emitter-list.ts";

const maxLanes = 12;
/** Births that are at most this many steps apart are drawn as one stretch. */
const steadyGap = 6;

/** Returns an element for each stretch of steps at which something holds. */
function spans(kind: string, holds: boolean[], gap: number): HTMLElement[] {
  const runs: number[][] = [];
  for (const n of holds.keys()) {
    if (!holds[n]) continue;
    const last = runs.at(-1);
    if (last && n - last[1] < gap) last[1] = n + 1;
    else runs.push([n, n + 1]);
  }
  return runs.map(([from, to]) => {
    const element = h("i", kind);
    element.style.left = `${(100 * from) / holds.length}%`;
    element.style.width = `${(100 * (to - from)) / holds.length}%`;
    return element;
  });
}

/** Shows when an emitter gives birth, and how long its particles outlive that. */
function lane({ births, living }: Activity = { births: [], living: [] }): HTMLElement {
  return h("div", "lane", ...spans("living", living, 1), ...spans("emitting", births, steadyGap));
}

function ticks(length: number): HTMLElement[] {
  const gap = [0.05, 0.1, 0.25, 0.5, 1, 2].find((seconds) => length / seconds <= 8) ?? 5;
  return Array.from({ length: Math.ceil(length / gap - 0.4) }, (_, n) => {
    const tick = h("span", "tick", `${Number((n * gap).toFixed(2))} s`);
    tick.style.left = `${(100 * n * gap) / length}%`;
    return tick;
  });
}

/** The transport buttons, and a timeline to scrub. tick shows the present time. */
export function timeline(
  editor: Editor,
  player: Player,
  settings: Settings,
  view: View,
): { element: HTMLElement; tick(): void } {
  const play = iconButton("pause", "Freeze", () => player.freeze(!player.frozen));
  const repeat = iconButton("repeat", "Repeat a one-shot", () => settings.set({ repeat: !settings.repeat }));
  const clock = h("span", { className: "clock", role: "timer", ariaLabel: "Time" });
  const lanes = h("div", { className: "lanes", ariaHidden: "true" });
  const scrubber = h("input", { type: "range", min: "0", ariaLabel: "Timeline, in steps" });
  scrubber.onpointerdown = scrubber.onkeydown = (event: Event) => {
    if (!(event instanceof KeyboardEvent) || /^(Arrow|Page|Home|End)/.test(event.key)) player.freeze(true);
  };
  scrubber.oninput = () => player.scrub(scrubber.valueAsNumber * step);
  const survey = new TimeSurvey(player, settings, view);

  function tick(): void {
    scrubber.valueAsNumber = Math.round(player.time / step);
    clock.textContent = `${player.time.toFixed(2)} s`;
  }
  let drawn: unknown[] = [];
  function sync(): void {
    const { frozen, length, loaded } = player;
    play.ariaLabel = play.title = frozen ? "Play" : "Freeze";
    repeat.ariaPressed = String(settings.repeat);
    scrubber.max = String(Math.ceil(length / step));
    tick();
    const now = [frozen, loaded, editor.selected, survey.activities];
    if (now.every((part, index) => part === drawn[index])) return;
    drawn = now;
    play.replaceChildren(icon(frozen ? "play" : "pause"));
    const emitters = emittersOf(loaded?.source ?? {}).slice(0, maxLanes);
    const rows = emitters.map((emitter, index) => {
      const row = lane(survey.activities.get(nameOf(emitter, index)));
      row.style.color = tintOf(emitter);
      row.classList.toggle("chosen", index === editor.selected);
      row.hidden = editor.hidden().includes(nameOf(emitter, index));
      return row;
    });
    lanes.replaceChildren(...ticks(length), ...rows);
  }
  for (const signal of [player.changed, settings.changed, editor.changed, survey.changed]) signal.on(sync);
  const transport = h(
    "div",
    "transport",
    play,
    iconButton("step", "One step", () => player.step()),
    iconButton("replay", "Replay from the seed", () => player.replay()),
    repeat,
    clock,
  );
  return {
    element: h(
      "section",
      { className: "timeline", ariaLabel: "Timeline" },
      transport,
      h("div", "ruler", lanes, scrubber),
    ),
    tick,
  };
}
