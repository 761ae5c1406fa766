// What the overlays of motefx/canvas and motefx/gpu share: the canvas, its size, the pointer and the frame loop.
import { attach, type PageOptions, raise } from "./canvas.ts";
import { elementOf, type Place, type Point, pointOf } from "./place.ts";

/** "moving" asks for another frame. "still" keeps its picture until the size changes. "empty" has no picture. */
export type Activity = "moving" | "still" | "empty";

/** What a player needs to know of the page. Sizes are CSS pixels. */
export interface View {
  width: number;
  height: number;
  /** The canvas's pixels for each CSS pixel. */
  density: number;
  /** The mouse or a finger, while it is over the canvas. The shortest press is down for one frame. */
  pointer?: Point & { down: boolean };
  reducedMotion: boolean;
  /** False while the canvas is off screen or the tab is hidden. */
  visible: boolean;
}

/** Lets seconds pass, and draws the whole canvas. */
export type Player = (seconds: number, view: Readonly<View>) => Activity;

/** An instance, as far as the page moves it. */
export interface Follower {
  alive(): boolean;
  /** Moves it, and the particles that it has, by an offset. */
  shift(offset: Point): void;
}

export interface Page {
  /** Measures the canvas. The result is always the same object. */
  view(): Readonly<View>;
  /** Starts an instance at a place, makes it follow an element, and wakes. */
  play<T extends Follower>(at: Place | undefined, start: (point: Point) => T): T;
  /** Asks for a frame. */
  wake(): void;
  /** Takes the canvas off the page. */
  dispose(): void;
}

/** The longest side that every browser allows a canvas. */
const maxSide = 8192;

/** Puts a canvas on the page, and calls a player in each frame while it moves and can be seen. */
export function openPage(canvas: HTMLCanvasElement, options: PageOptions, player: Player): Page {
  const { container } = options;
  const detach = attach(canvas, options);
  const life = new AbortController();
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const view: View = { width: 0, height: 0, density: 1, reducedMotion: false, visible: true };
  const followers: Map<Follower, [Element, Point]> = new Map();
  let activity: Activity = "empty";
  let pointer: PointerEvent | undefined;
  /** A press that no frame has seen yet. */
  let press: PointerEvent | undefined;
  let onScreen = true;
  /** Whether the pointer or an element may have moved on the canvas since the last frame. */
  let moved = false;
  let request = 0;
  let last = 0;

  function listen<E extends Event>(target: EventTarget, types: string, handle: (event: E) => void, once?: true): void {
    const settings = { capture: true, passive: true, once, signal: life.signal };
    for (const type of types.split(" ")) target.addEventListener(type, handle as EventListener, settings);
  }

  function measure(): View {
    view.width = canvas.clientWidth;
    view.height = canvas.clientHeight;
    view.density = Math.min(devicePixelRatio, maxSide / Math.max(view.width, view.height));
    view.reducedMotion = motion.matches;
    view.visible = onScreen && !document.hidden;
    return view;
  }

  function resize(density: number): void {
    const width = Math.round(view.width * density);
    const height = Math.round(view.height * density);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  }

  function follow(): void {
    // In a container that scrolls, the canvas stays over the part that shows. It goes back first, since it would
    // otherwise keep the container scrolled past the end of content that has got shorter.
    canvas.style.translate = "";
    if (container?.scrollLeft || container?.scrollTop) {
      canvas.style.translate = `${container.scrollLeft}px ${container.scrollTop}px`;
    }
    const event = press ?? pointer;
    const point = event && pointOf(canvas, event);
    const inside = point && point.x >= 0 && point.y >= 0 && point.x <= view.width && point.y <= view.height;
    view.pointer = inside ? { ...point, down: event.buttons > 0 } : undefined;
    for (const [follower, entry] of followers) {
      const [element, from] = entry;
      if (!follower.alive()) followers.delete(follower);
      // An element that has been hidden or removed leaves its effect where it was.
      else if (element.getClientRects().length) {
        const to = pointOf(canvas, element);
        follower.shift({ x: to.x - from.x, y: to.y - from.y });
        entry[1] = to;
      }
    }
  }

  function frame(now: number): void {
    request = 0;
    const seconds = last && (now - last) / 1000;
    last = 0;
    if (!measure().visible) return;
    if (moved || canvas.style.translate) follow();
    moved = !!press;
    press = undefined;
    resize(view.density);
    activity = player(seconds, view);
    if (activity === "moving") {
      last = now;
      wake();
    } else if (activity === "empty") {
      // An idle canvas gives its pixels back.
      resize(0);
      canvas.popover = null;
      canvas.style.translate = "";
      followers.clear();
    }
  }

  function wake(): void {
    if (activity === "empty") activity = "moving";
    if (onScreen && !life.signal.aborted) request ||= requestAnimationFrame(frame);
  }

  function refresh(): void {
    moved = true;
    if (activity !== "empty") wake();
  }

  function watchDensity(): void {
    listen(matchMedia(`(resolution:${devicePixelRatio}dppx)`), "change", watchDensity, true);
    refresh();
  }

  const sizes = new ResizeObserver(refresh);
  const sightings = new IntersectionObserver((entries) => {
    for (const entry of entries) onScreen = entry.isIntersecting;
    refresh();
  });
  sizes.observe(canvas);
  sightings.observe(container ?? canvas);
  watchDensity();
  resize(0);
  listen(motion, "change", refresh);
  listen(document, "visibilitychange", () => {
    last = 0;
    refresh();
  });
  listen(window, "scroll", ({ target }) => {
    moved = true;
    if (followers.size || target === container) refresh();
  });
  listen<PointerEvent>(window, "pointermove pointerdown pointerup pointerout pointercancel", (event) => {
    // A pointer that leaves for no other element has left the window, or is a finger that was lifted.
    pointer = /out|cancel/.test(event.type) && !event.relatedTarget ? undefined : event;
    if (event.type === "pointerdown" && request) press = event;
    moved = true;
  });

  return {
    view: measure,
    play(at, start) {
      measure();
      if (!container && !options.behind && !(Number(options.zIndex) < 0)) raise(canvas);
      follow();
      const point = pointOf(canvas, at);
      const element = elementOf(at);
      const instance = start(point);
      if (element) followers.set(instance, [element, point]);
      wake();
      return instance;
    },
    wake,
    dispose() {
      if (life.signal.aborted) return;
      life.abort();
      cancelAnimationFrame(request);
      sizes.disconnect();
      sightings.disconnect();
      detach();
    },
  };
}
