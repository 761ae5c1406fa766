// What the tests of React use in the page.
import { createElement, type ReactNode, StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot, type Root } from "react-dom/client";

export { Canvas } from "@react-three/fiber";
export * from "motefx/react";
export * from "motefx/react/fiber";
export { createElement as h } from "react";
export { hydrateRoot } from "react-dom/client";

let root: Root | undefined;

/** Renders in strict mode, which runs each effect twice. */
export function render(node: ReactNode): void {
  root ??= createRoot(document.body.appendChild(document.createElement("div")));
  flushSync(() => root?.render(createElement(StrictMode, null, node)));
}
