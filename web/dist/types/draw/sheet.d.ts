import type { Material, Sheet } from "../index.ts";
import type { Picture } from "./picture.ts";
/** The smallest level of a sheet that is ever sampled. */
export declare const maxLevel = 4;
export interface Size {
    readonly width: number;
    readonly height: number;
}
/** A picture's own size, which is 0 while it loads. */
export declare function sizeOf(picture: Picture): Size;
/** Looks up a sprite, ignoring inherited properties such as "constructor". */
export declare function named<T>(sprites: Readonly<Record<string, T>>, name: string): T | undefined;
export declare function missingSprite(name: string): Error;
/** A frame's own width in pixels. picture is the size of the host's, if the sheet names one. */
export declare function frameWidth(sheet: Sheet, index: number, picture: Size): number;
export declare function frameHeight(sheet: Sheet, index: number, picture: Size): number;
export declare function coarsestLevel(material: Material): number;
/** The level whose texels are nearest in size to a pixel that spans this many texels of level 0. */
export declare function pickLevel(texels: number, detail: number, coarsest: number): number;
/** Whether a material only adds light. Brightness may then take a colour past its alpha. */
export declare function isAdditive(material: Material): boolean;
