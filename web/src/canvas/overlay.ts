import { checkKeys, checkOptions, flag, number, object, refuse } from "../core/check.ts";
import { keysOfConfig, keysOfPlayOptions } from "../core/options.gen.ts";
import { type Config, createWorld, type Effect, type Instance, type PlayOptions, type World } from "../index.ts";
import { EffectCache } from "./effect-cache.ts";
import { type CanvasOptions, CanvasRenderer } from "./renderer.ts";

export interface OverlayOptions extends Config, CanvasOptions {
  /** The canvas's z-index. By default it lies over everything. */
  zIndex?: number;
}

/** The middle of an element, the place of a pointer's event or a touch, or a point of the viewport in CSS pixels. */
export type Place = Element | { clientX: number; clientY: number } | { x: number; y: number };

/** A canvas over the whole viewport that lets clicks through. It draws only while something plays. */
export interface Overlay {
  readonly world: World;
  readonly canvas: HTMLCanvasElement;
  /** Plays an effect, or whatever World.load takes, which is loaded once and let go when it has long been unused. The default place is the middle. */
  play(effect: Effect | string | URL | object, at?: Place, options?: PlayOptions): Promise<Instance>;
  /** Takes the canvas off the page, and disposes of the world. */
  dispose(): void;
}

/** Puts an overlay on the page. */
export async function overlay(options: OverlayOptions = {}): Promise<Overlay> {
  checkOptions(options, { zIndex: number, sprites: object, snap: flag }, "overlay: options", keysOfConfig);
  const { zIndex, sprites, snap, ...config } = options;
  const world = await createWorld(config);
  const canvas = document.createElement("canvas");
  canvas.ariaHidden = "true";
  canvas.style.cssText = "position:fixed;inset:0;width:100%;height:100%;pointer-events:none";
  canvas.style.zIndex = String(zIndex ?? 2 ** 31 - 1);
  document.body.append(canvas);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const renderer = new CanvasRenderer(context, { sprites, snap });
  const effects = new EffectCache(world);
  let request = 0;
  let last = 0;

  function frame(now: number): void {
    request = 0;
    if (world.disposed) return;
    world.update(last && (now - last) / 1000);
    const batches = world.batches();
    const playing = batches.length > 0 || world.stats().instances > 0;
    last = playing ? now : 0;
    if (playing) request = requestAnimationFrame(frame);
    else effects.trim();
    // An idle canvas gives its pixels back.
    const ratio = playing ? devicePixelRatio : 0;
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(ratio, ratio);
    renderer.draw(batches);
  }

  return {
    world,
    canvas,
    async play(source, at, playOptions = {}) {
      checkKeys(playOptions, keysOfPlayOptions, "play: options");
      const place = pointOf(at);
      const effect =
        typeof (source as Effect)?.definition === "function" ? (source as Effect) : await effects.get(source);
      const instance = world.play(effect, { ...place, ...playOptions });
      effects.trim();
      request ||= requestAnimationFrame(frame);
      return instance;
    },
    dispose() {
      cancelAnimationFrame(request);
      canvas.remove();
      renderer.dispose();
      world.dispose();
    },
  };
}

function pointOf(at: Place = { x: innerWidth / 2, y: innerHeight / 2 }): { x: number; y: number } {
  if (at instanceof Element) {
    const box = at.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
  // React's events and touches are no MouseEvents, but have these fields.
  const event = (at ?? {}) as Partial<MouseEvent>;
  // A click made with the keyboard has no place of its own.
  if (event.type === "click" && event.detail === 0 && event.target instanceof Element) return pointOf(event.target);
  const [x, y] = [event.clientX ?? event.x, event.clientY ?? event.y];
  if (x === undefined || y === undefined) {
    refuse("the place", "an element, a pointer's event or { x, y }", at);
  }
  // Options in the place of the point would otherwise be lost.
  const option =
    at.constructor === Object && Object.keys(at).find((key) => key.length > 1 && keysOfPlayOptions.includes(key));
  if (option)
    throw new Error(`mote: "${option}" belongs in the options, after the place: play(effect, { x, y }, { ${option} })`);
  return { x, y };
}
