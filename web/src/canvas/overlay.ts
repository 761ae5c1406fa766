import { checkOptions, flag, number, object } from "../core/check.ts";
import { keysOfConfig, keysOfPlayOptions } from "../core/options.gen.ts";
import type { Checked } from "../core/source.ts";
import {
  type Config,
  createWorld,
  type Effect,
  type EffectSource,
  type Instance,
  type PlayOptions,
  type World,
} from "../index.ts";
import type { PageOptions } from "../page/canvas.ts";
import { type Activity, openPage, type View } from "../page/page.ts";
import { type Place, pin } from "../page/place.ts";
import { EffectCache } from "./effect-cache.ts";
import { type CanvasOptions, CanvasRenderer } from "./index.ts";
import { Stillness } from "./stillness.ts";
import { type CoreVariation, variationChecks } from "./vary.ts";
import { warmUp } from "./warm-up.ts";

export interface OverlayOptions extends Config, CanvasOptions, PageOptions {}

export interface OverlayPlayOptions extends PlayOptions, CoreVariation {}

/** A canvas over the viewport or an element that lets clicks through. It draws only while something moves in sight. */
export interface Overlay {
  readonly world: World;
  readonly canvas: HTMLCanvasElement;
  /**
   * Plays an effect, or whatever World.load takes, which is loaded once and let go when it has long been unused. The
   * default place is the middle. Played on an element, it follows that element when the page scrolls.
   */
  play<const Source extends EffectSource>(
    effect: Checked<Source>,
    at?: Place,
    options?: OverlayPlayOptions,
  ): Promise<Instance>;
  /** Loads an effect and paints its sprites now, so that its first play is quick. */
  prepare<const Source extends EffectSource>(effect: Checked<Source>, options?: OverlayPlayOptions): Promise<void>;
  /** Takes the canvas off the page, and disposes of the world. */
  dispose(): void;
}

/** The seconds between looks at a world whose picture stands still. */
const stillInterval = 0.25;

export async function openOverlay(options: OverlayOptions): Promise<Overlay> {
  const checks = { zIndex: number, behind: flag, sprites: object, snap: flag };
  checkOptions(options, checks, "overlay: options", ["container", ...keysOfConfig]);
  const { container, behind, zIndex, sprites, snap, ...config } = options;
  const world = await createWorld(config);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const renderer = new CanvasRenderer(context, { sprites, snap });
  const effects = new EffectCache(world, canvas);
  const stillness = new Stillness();
  const page = openPage(canvas, { container, behind, zIndex }, frame);
  const camera = { x: 0, y: 0, width: 0, height: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function setView({ width, height }: View): void {
    if (width === camera.width && height === camera.height) return;
    world.setView(Object.assign(camera, { x: width / 2, y: height / 2, width, height }));
  }

  function frame(seconds: number, view: View): Activity {
    clearTimeout(timer);
    setView(view);
    if (view.pointer) world.setPointer(view.pointer);
    else world.clearPointer();
    world.update(seconds);
    const batches = world.batches();
    if (batches.length === 0 && world.stats().instances === 0) {
      effects.trim();
      return "empty";
    }
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.scale(view.density, view.density);
    renderer.draw(batches);
    if (!(config.reducedMotion ?? view.reducedMotion) || !stillness.check(batches, seconds)) return "moving";
    timer = setTimeout(watchStill, 1000 * stillInterval);
    return "still";
  }

  /** A still picture changes when a delay runs out, or when the program moves or ends an instance. */
  function watchStill(): void {
    if (!page.view().visible) return;
    world.update(stillInterval);
    const isStill = stillness.check(world.batches(), stillInterval) && world.stats().instances > 0;
    if (isStill) timer = setTimeout(watchStill, 1000 * stillInterval);
    else page.wake();
  }

  async function load(source: EffectSource, all: OverlayPlayOptions, call: string): Promise<[Effect, PlayOptions]> {
    checkOptions(all, variationChecks, `${call}: options`, keysOfPlayOptions);
    const { colors, count, direction, spread, speed, emoji, ...rest } = all;
    return [await effects.get(source, { colors, count, direction, spread, speed, emoji }), rest];
  }

  return {
    world,
    canvas,
    async play(source, at, all = {}) {
      refuseOptions(at);
      const place = pin(at);
      const [effect, playOptions] = await load(source, all, "play");
      setView(page.view());
      const instance = page.play(place(), (point) => world.play(effect, { ...point, ...playOptions }));
      effects.trim();
      return instance;
    },
    async prepare(source, all = {}) {
      const [effect] = await load(source, all, "prepare");
      effects.trim();
      if (!world.disposed) await warmUp(effect, config, page.view(), renderer, context);
    },
    dispose() {
      clearTimeout(timer);
      page.dispose();
      renderer.dispose();
      world.dispose();
    },
  };
}

/** Options in the place of the point would otherwise be lost. */
function refuseOptions(at?: Place): void {
  const isOption = (key: string) => key.length > 1 && (keysOfPlayOptions.includes(key) || key in variationChecks);
  const option = at?.constructor === Object && Object.keys(at).find(isOption);
  if (!option) return;
  throw new Error(`mote: "${option}" belongs in the options, after the place: play(effect, { x, y }, { ${option} })`);
}
