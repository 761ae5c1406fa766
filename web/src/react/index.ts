// Particles in React pages. docs/web.md is the manual.
"use client";

export { MoteBackground, type MoteBackgroundProps } from "./background.ts";
export type { PageEffect, PageInstance } from "./players.ts";
export { type Play, type UseMoteOptions, useMote } from "./use-mote.ts";
