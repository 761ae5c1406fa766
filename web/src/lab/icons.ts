/** Strokes on a grid of 16 by 16. */
const paths = {
  add: "M8 3v10M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M6 6h7v7H6zM3 10V3h7",
  down: "M8 3v10M4 9l4 4 4-4",
  export: "M8 10V2M5 5l3-3 3 3M3 9v4h10V9",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  gallery: "M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",
  help: "M5.5 5.5a2.5 2.5 0 1 1 3.8 2.1C8.4 8.2 8 8.7 8 10M8 13v.1",
  open: "M2 13V3h4l1.5 2H14v8z",
  pause: "M5.5 3v10M10.5 3v10",
  play: "M5 3l8 5-8 5z",
  range: "M2 8h12M5 5L2 8l3 3M11 5l3 3-3 3",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  remove: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  repeat: "M3 7V6a2 2 0 0 1 2-2h8M11 2l2 2-2 2M13 9v1a2 2 0 0 1-2 2H3M5 10l-2 2 2 2",
  replay: "M3 2.5V6h3.5M3.3 6A5 5 0 1 1 3 9",
  seed: "M2.5 2.5h11v11h-11zM5.5 5.5v.1M8 8v.1M10.5 10.5v.1",
  step: "M4 3.5l6 4.5-6 4.5zM12.5 3.5v9",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  up: "M8 13V3M4 7l4-4 4 4",
};

export type IconName = keyof typeof paths;

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: Node[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function icon(name: IconName): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: paths[name] }));
}
