/** sRGB bytes with straight alpha, from the top left, as in an ImageData. */
export interface PixelData {
    readonly width: number;
    readonly height: number;
    readonly data: ArrayLike<number>;
}
/** Pixels, or a loaded image, canvas or ImageBitmap. */
export type Picture = PixelData | CanvasImageSource;
export declare function readPixels(picture: Picture, name: string): PixelData;
/** Returns a pixel's red, green, blue and alpha. */
export declare function pixelAt({ width, data }: PixelData, x: number, y: number): number[];
/** Returns red, green, blue and alpha from 0 to 255 as a point's colour: a number if it is opaque. */
export declare function pointColor(channels: readonly number[]): number | string;
