import type { Textures } from "phaser";
import type { Report } from "../draw/report.ts";
import type { Shader } from "../draw/shading.ts";
/** How a game object wants its batches drawn. */
export interface Look {
    readonly alpha: number;
    /** As 0xRRGGBB. */
    readonly tint: number;
    readonly snap: boolean;
    readonly shaders: Record<string, Shader>;
    /** Finds a named sprite. */
    frame(name: string): Textures.Frame | undefined;
    readonly report: Report;
}
