import { h, iconButton, select } from "../dom.ts";
import { chooseFiles, imageTypes } from "../files/transfer.ts";
import { clamp } from "../model/json.ts";
import { attempt } from "../notices.ts";
import { colliderTags } from "../stage/game.ts";
import type { Player } from "../stage/player.ts";
import type { Settings } from "../stage/settings.ts";

type Choice = "renderer" | "background" | "quality" | "capacity" | "hz" | "random";

const counts = (numbers: number[], words: (n: string) => string): [number, string][] =>
  numbers.map((n) => [n, words(n.toLocaleString("en"))]);

/** The panel of ways to see the effect as a game or a player might. */
export function previewPanel(settings: Settings, player: Player): HTMLElement {
  const line = (name: string, control: HTMLElement, ...rest: HTMLElement[]): HTMLElement =>
    h("div", "setting", h("label", {}, h("span", {}, name), Object.assign(control, { ariaLabel: name })), ...rest);
  const choice = <Key extends Choice>(key: Key, options: [Settings[Key], string][]): HTMLElement => {
    const menu = select(options, settings[key], (value) => settings.set({ [key]: value }));
    settings.changed.on(() => {
      menu.selectedIndex = options.findIndex(([value]) => value === settings[key]);
    });
    return menu;
  };
  const check = (name: string, key: "reducedMotion" | "outlines" | "hasFloor"): HTMLLabelElement => {
    const box = h("input", { type: "checkbox", checked: settings[key] });
    box.onchange = () => settings.set({ [key]: box.checked });
    return h("label", "check", Object.assign(box, { ariaLabel: name }), name);
  };

  const color = h("input", { type: "color", value: settings.color, ariaLabel: "Background colour" });
  color.oninput = () => settings.set({ color: color.value });
  const image = iconButton("open", "Choose a background image", () =>
    attempt("read that image", async () => {
      const [file] = await chooseFiles(imageTypes);
      if (file) settings.set({ image: await createImageBitmap(file) });
    }),
  );
  const seed = h("input", { type: "number", min: "1", step: "1" });
  seed.onchange = () => settings.set({ seed: clamp(Math.round(seed.valueAsNumber) || 1, 1, Number.MAX_SAFE_INTEGER) });
  const reseed = iconButton("seed", "New seed", () => settings.set({ seed: 1 + Math.floor(Math.random() * 99_999) }));
  settings.changed.watch(() => {
    seed.valueAsNumber = settings.seed;
    color.hidden = settings.background !== "color";
    image.hidden = settings.background !== "image";
  });
  const background = choice("background", [
    ["dark", "Dark"],
    ["light", "Light"],
    ["chequered", "Chequered"],
    ["color", "Colour"],
    ["image", "Image"],
  ]);
  background.addEventListener("change", () => settings.background === "image" && !settings.image && image.click());

  const renderer = choice("renderer", [
    ["webgl", "WebGL"],
    ["canvas", "Canvas 2D"],
    ["three", "three.js"],
    ["gpu", "GPU module"],
  ]);
  const quality = choice("quality", [
    ["high", "High"],
    ["medium", "Medium"],
    ["low", "Low"],
  ]);
  const random = choice("random", [
    ["random", "Random"],
    ["min", "All minimum"],
    ["max", "All maximum"],
  ]);
  const floor = check("Floor", "hasFloor");
  player.changed.watch(() => {
    floor.hidden = colliderTags(player.loaded?.source ?? {}).length === 0;
    (floor.control as HTMLInputElement).checked = player.playback?.game.floor !== undefined;
  });
  return h(
    "section",
    { className: "preview", ariaLabel: "Preview" },
    h("div", "heading", h("h2", {}, "Preview")),
    line("Renderer", renderer),
    line("Background", background, color, image),
    line("Quality", quality),
    line("Pool", choice("capacity", counts([1_000_000, 100_000, 10_000, 1000, 250, 50], String))),
    line("Frame rate", choice("hz", [[0, "Screen's"], ...counts([30, 60, 120, 144], (n) => `${n} Hz`)])),
    line("Ranges", random),
    line("Seed", seed, reseed),
    check("Reduced motion", "reducedMotion"),
    check("Shapes and bounds", "outlines"),
    floor,
  );
}
