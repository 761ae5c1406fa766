import { Textures } from "phaser";
import type { Placement } from "../draw/uniforms.ts";
/** The frame that a value stands for, unless it has been destroyed. A texture stands for its whole picture. */
export declare function frameOf(value: unknown): Textures.Frame | undefined;
/** Finds the game's texture with this key, or else a frame with this name in any of its atlases. */
export declare function findFrame(textures: Textures.TextureManager, name: string): Textures.Frame | undefined;
/** From the pixels of a frame's untrimmed, upright picture to those of its source, as a, b, c, d, e and f. */
export declare function toSource({ x, y, cutX, cutY, cutHeight, rotated }: Textures.Frame): number[];
/** Where a frame's picture lies on its texture, which Phaser stores from the bottom row up. */
export declare function placementOf(frame: Textures.Frame): Placement;
