// What the tests of the 2D hosts use in the page.
export * from "motefx";
export * from "motefx/canvas";
export * from "motefx/pixi";
export * from "motefx/webgl";
export * as PIXI from "pixi.js";
export * from "./drawers.ts";
export * from "./stage.ts";
export * from "./watch.ts";
