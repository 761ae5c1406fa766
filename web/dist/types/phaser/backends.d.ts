import type { Scene } from "phaser";
import type { CanvasBackend } from "./canvas/index.ts";
import { WebGLBackend } from "./webgl.ts";
/** Only a game on Phaser's Canvas renderer downloads this part. */
export declare function loadCanvasBackend(): void;
export declare function webglBackendOf(scene: Scene): WebGLBackend;
/** Returns undefined while its code loads. */
export declare function canvasBackendOf(scene: Scene): CanvasBackend | undefined;
