import { type Config, type Effect } from "../index.ts";
import type { View } from "../page/page.ts";
import type { CanvasRenderer } from "./renderer.ts";
/**
 * Plays the start of an effect in a world of its own, and draws it with everything clipped away. That tints its
 * sprites, and makes the browser compile the code that it needs. Each frame is a task of its own.
 */
export declare function warmUp(effect: Effect, config: Config, { width, height, density }: View, renderer: CanvasRenderer, context: CanvasRenderingContext2D): Promise<void>;
