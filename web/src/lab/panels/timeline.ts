import { h, iconButton } from "../dom.ts";
import { icon } from "../icons.ts";
import type { Editor } from "../model/editor.ts";
import { emittersOf, nameOf } from "../model/emitters.ts";
import { asList, asNumber, asObject, type JsonObject } from "../model/json.ts";
import { type Player, step } from "../stage/player.ts";
import type { Settings } from "../stage/settings.ts";
import { tintOf } from "./emitter-list.ts";

const maxLanes = 12;

/** Shows when an emitter starts, emits and bursts in its first round, and how long its particles outlive that. */
function lane(emitter: JsonObject, length: number): HTMLElement {
  const span = (kind: string, from: number, seconds: number): HTMLElement => {
    const element = h("i", kind);
    element.style.left = `${(100 * from) / length}%`;
    element.style.width = `${100 * Math.min(seconds / length, 1)}%`;
    return element;
  };
  const delay = asNumber(emitter.delay);
  const life = emitter.lifetime === "forever" ? Infinity : asNumber(asList(emitter.lifetime)[1] ?? emitter.lifetime, 1);
  const duration = (!emitter.loop && asNumber(emitter.duration)) || Infinity;
  const steady = [emitter.rate, emitter.ratePerDistance, emitter.minParticles].some((amount) => asNumber(amount) > 0);
  const bursts = asList(emitter.bursts).map((burst) => delay + asNumber(asObject(burst).time));
  const element = h(
    "div",
    "lane",
    steady && span("living", delay, duration + life),
    steady && span("emitting", delay, duration),
    ...bursts.flatMap((time) => [span("living", time, life), span("burst", time, 0)]),
  );
  element.style.color = tintOf(emitter);
  return element;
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
export function timeline(editor: Editor, player: Player, settings: Settings): { element: HTMLElement; tick(): void } {
  const play = iconButton("pause", "Freeze", () => player.freeze(!player.frozen));
  const repeat = iconButton("repeat", "Repeat a one-shot", () => settings.set({ repeat: !settings.repeat }));
  const clock = h("span", { className: "clock", role: "timer", ariaLabel: "Time" });
  const lanes = h("div", { className: "lanes", ariaHidden: "true" });
  const scrubber = h("input", { type: "range", min: "0", ariaLabel: "Timeline, in steps" });
  scrubber.onpointerdown = scrubber.onkeydown = (event: Event) => {
    if (!(event instanceof KeyboardEvent) || /^(Arrow|Page|Home|End)/.test(event.key)) player.freeze(true);
  };
  scrubber.oninput = () => {
    const time = scrubber.valueAsNumber * step;
    player.frozen = true;
    player.seek(time);
  };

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
    const now = [frozen, loaded, editor.selected];
    if (now.every((part, index) => part === drawn[index])) return;
    drawn = now;
    play.replaceChildren(icon(frozen ? "play" : "pause"));
    const emitters = emittersOf(loaded?.source ?? {}).slice(0, maxLanes);
    const rows = emitters.map((emitter, index) => {
      const row = lane(emitter, length);
      row.classList.toggle("chosen", index === editor.selected);
      row.hidden = editor.hidden().includes(nameOf(emitter, index));
      return row;
    });
    lanes.replaceChildren(...ticks(length), ...rows);
  }
  for (const signal of [player.changed, settings.changed, editor.changed]) signal.on(sync);
  const transport = h(
    "div",
    "transport",
    play,
    iconButton("step", "One step", () => player.step()),
    iconButton("replay", "Replay from the seed", () => player.seek(0)),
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
