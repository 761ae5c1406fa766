/** Where an overlay's canvas goes. */
export interface PageOptions {
  /** The element to fill. The default is the viewport. */
  container?: HTMLElement;
  /** Puts the canvas behind the content, and over the container's own background. */
  behind?: boolean;
  /** The canvas's z-index. By default it lies over everything. */
  zIndex?: number;
}

/** The count of canvases in each container, and the container's own styles from before the first. */
const containers: WeakMap<HTMLElement, { count: number; position: string; isolation: string }> = new WeakMap();

/** Puts a canvas on the page, and returns a function that takes it off. */
export function attach(canvas: HTMLCanvasElement, { container, behind, zIndex }: PageOptions): () => void {
  if (container !== undefined && !(container instanceof Element)) {
    throw new TypeError(`mote: container must be an element, got ${container}`);
  }
  canvas.ariaHidden = "true";
  // "all" undoes the page's rules for canvases, and the browser's for popovers.
  canvas.style.cssText = `all:unset;position:${container ? "absolute" : "fixed"};inset:0;width:100%;height:100%;pointer-events:none;z-index:${zIndex ?? (behind ? -1 : 2 ** 31 - 1)}`;
  (container ?? document.body).append(canvas);
  if (!container) return () => canvas.remove();

  const { style } = container;
  const saved = containers.get(container) ?? { count: 0, position: style.position, isolation: style.isolation };
  containers.set(container, saved);
  saved.count++;
  if (getComputedStyle(container).position === "static") style.position = "relative";
  // This keeps the canvas's z-index within the container.
  style.isolation = "isolate";
  canvas.style.borderRadius = "inherit";
  return () => {
    canvas.remove();
    saved.count--;
    if (saved.count) return;
    containers.delete(container);
    style.position = saved.position;
    style.isolation = saved.isolation;
  };
}

/** Reports whether a modal dialog or a popover is open. A web component keeps its own in its shadow root. */
function hasTopLayer(root: ParentNode): boolean {
  if (root.querySelector(":modal,:popover-open")) return true;
  return [...root.querySelectorAll("*")].some(({ shadowRoot }) => shadowRoot && hasTopLayer(shadowRoot));
}

let noBackdrop: CSSStyleSheet | undefined;

/** Puts a canvas above the dialogs and popovers that are open, which no z-index can do. */
export function raise(canvas: HTMLCanvasElement): void {
  // Removing the attribute closes the canvas as a popover, so that it opens again as the topmost.
  canvas.popover = null;
  if (!canvas.isConnected || !canvas.showPopover || !hasTopLayer(document)) return;
  if (!noBackdrop) {
    // The page's rules for the backdrops of its dialogs may also match a popover's.
    noBackdrop = new CSSStyleSheet();
    noBackdrop.insertRule("canvas[aria-hidden]::backdrop{display:none}");
    document.adoptedStyleSheets.push(noBackdrop);
  }
  canvas.popover = "manual";
  canvas.showPopover();
}
