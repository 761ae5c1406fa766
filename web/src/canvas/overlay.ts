import { type Config, createWorld, type Effect, type Instance, type PlayOptions, type World } from "../index.ts";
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
  /** Plays an effect, or whatever World.load takes, which is loaded once. The default place is the middle. */
  play(effect: Effect | string | URL | object, at?: Place, options?: PlayOptions): Promise<Instance>;
  /** Takes the canvas off the page, and disposes of the world. */
  dispose(): void;
}

/** Puts an overlay on the page. */
export async function overlay(options: OverlayOptions = {}): Promise<Overlay> {
  const world = await createWorld(options);
  const canvas = document.createElement("canvas");
  canvas.ariaHidden = "true";
  canvas.style.cssText = "position:fixed;inset:0;width:100%;height:100%;pointer-events:none";
  canvas.style.zIndex = String(options.zIndex ?? 2 ** 31 - 1);
  document.body.append(canvas);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const renderer = new CanvasRenderer(context, options);
  const loaded = new Map<unknown, Promise<Effect>>();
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

  function load(source: string | URL | object): Promise<Effect> {
    const key = source instanceof URL ? source.href : source;
    const effect = loaded.get(key) ?? world.load(source);
    loaded.set(key, effect);
    effect.catch(() => loaded.delete(key));
    return effect;
  }

  return {
    world,
    canvas,
    async play(source, at, playOptions) {
      const place = pointOf(at);
      const effect = typeof source === "object" && "warmup" in source ? (source as Effect) : await load(source);
      const instance = world.play(effect, { ...place, ...playOptions });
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
    throw new Error(`mote: the place must be an element, a pointer's event or { x, y }, got ${at}`);
  }
  return { x, y };
}
