// What `mote compile` writes, and what it needs of the runtime. internal/shader is the other side.
import type { Variation } from "../page/variation.ts";

/** The default export of a module from `mote compile`, or of motefx/gpu/PRESET. */
export interface CompiledEffect {
  /** The version of the module's format. */
  readonly format: 1;
  readonly name: string;
  /** It was compiled for a 3D world. */
  readonly is3D: boolean;
  /** The names of its parameters, and their defaults. */
  readonly parameters: Readonly<Record<string, number>>;
  /** It plays until it is stopped. */
  readonly endless: boolean;
  /** It lies on the screen, whatever the camera. */
  readonly screen?: boolean;
  /**
   * The steps to run before the first draw.
   * @internal
   */
  readonly prewarm: number;
  /** @internal */
  start(device: Device, instance: Float32Array, reducedMotion: boolean, variation: ParsedVariation): Player;
}

/** @internal */
export interface ParsedVariation extends Omit<Variation, "colors"> {
  colors?: ArrayLike<number>[];
}

/**
 * The module's script for one instance.
 * @internal
 */
export interface Player {
  /** Runs one step, and reports whether any particle is alive or still to come. */
  step(emitting: boolean): boolean;
  draw(): void;
  /** Further steps would not change the picture. */
  readonly still?: boolean;
}

/**
 * Premultiplied RGBA, with the top row first.
 * @internal
 */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

/**
 * The operations that a module asks for. A buffer holds slots of some RGBA32UI texels each.
 * @internal
 */
export interface Device<Buffer = unknown> {
  buffer(layers: number): Buffer;
  /** Runs a shader for each of count slots. It reads target as S and other as T, and its output replaces target. */
  compute(fragment: string, values: Float32Array, count: number, target: Buffer, other?: Buffer): void;
  /** Draws triangles. The shaders read source as S, other as T and the picture as P. The fragment shader defines F(). */
  draw(
    vertex: string,
    fragment: string,
    values: Float32Array,
    vertices: number,
    source: Buffer,
    other: Buffer | undefined,
    picture: Picture | undefined,
    blendSource: GLenum,
    blendDestination: GLenum,
  ): void;
}
