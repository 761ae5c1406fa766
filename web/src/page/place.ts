/** The middle of an element, the place of a pointer's event or a touch, or a point of the canvas in CSS pixels. */
export type Place = Element | { clientX: number; clientY: number } | Point;

/** In CSS pixels from the canvas's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** Returns the element that a place stands for, if any. A click made with the keyboard stands for its target. */
export function elementOf(at?: Place): Element | undefined {
  const event = at as MouseEvent | undefined;
  const target = event?.type === "click" && !event.detail ? event.target : at;
  return target instanceof Element ? target : undefined;
}

/** Returns where a place is on a canvas. The default place is the canvas's middle. */
export function pointOf(canvas: HTMLElement, at: Place = canvas): Point {
  const box = elementOf(at)?.getBoundingClientRect();
  // React's events and touches are no MouseEvents, but have these fields.
  const { x, y, clientX, clientY } = box
    ? ({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 } as MouseEvent)
    : ((at ?? {}) as MouseEvent);
  if (clientX === undefined) {
    if (x === undefined || y === undefined) {
      throw new TypeError(`mote: the place must be an element, a pointer's event or { x, y }, got ${at}`);
    }
    return { x, y };
  }
  // The canvas may be scaled by a transform. The browser rounds clientWidth, so a difference under a pixel is none.
  const frame = canvas.getBoundingClientRect();
  const scale = Math.abs(canvas.clientWidth - frame.width) < 1 ? 1 : canvas.clientWidth / frame.width;
  return { x: (clientX - frame.x) * scale, y: (clientY - frame.y) * scale };
}

/** Returns a function that gives a place later. If its element has been hidden or removed by then, it gives where that was. */
export function pin(at?: Place): () => Place | undefined {
  const element = elementOf(at);
  if (!element) return () => at;
  const { x, y, width, height } = element.getBoundingClientRect();
  return () => (element.getClientRects().length ? element : { clientX: x + width / 2, clientY: y + height / 2 });
}
