/** Defines passShading(), which takes what corner() has returned. */
export declare const vertexShading: (sprites: boolean) => string;
/**
 * Defines shaded(), which takes the place of texel() * color. game is the source of a game's shader, or empty. A
 * renderer whose target holds linear light sets linearTarget first.
 *
 * A frame is filtered here, from four texels, because it is a part of a sheet and the GPU cannot repeat it.
 */
export declare const fragmentShading: (game: string) => string;
