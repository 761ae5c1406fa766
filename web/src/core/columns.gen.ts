// Code generated from internal/engine/batch/gen/table.go. DO NOT EDIT.

/** The columns of a batch. One that the batch has no use for is null. */
export interface Columns {
  /**
   * Where the entries are. In a flat view z is null.
   */
  readonly x: Float32Array;
  /**
   * Where the entries are. In a flat view z is null.
   */
  readonly y: Float32Array;
  /**
   * Where the entries are. In a flat view z is null.
   */
  readonly z: Float32Array | null;
  /**
   * The width of each sprite, ribbon point or mesh. A negative width mirrors a sprite or a textured mesh about its
   * anchor. It is 0 for a particle that is born after the moment drawn.
   */
  readonly width: Float32Array;
  /**
   * The height of each sprite or textured mesh. It is null if sprites all keep their frames' proportions, and then the
   * height is never negative.
   */
  readonly height: Float32Array | null;
  /**
   * The size of each textured mesh along its own z. It is null for anything else.
   */
  readonly depth: Float32Array | null;
  /**
   * The rotation of each sprite in its own plane, in radians, clockwise as seen from its front. It is null if none is
   * rotated. A mesh has its Orientation instead.
   */
  readonly rotation: Float32Array | null;
  /**
   * Each entry's premultiplied sRGB colour, with red in the lowest byte and alpha in the highest.
   */
  readonly color: Uint32Array;
  /**
   * Each entry's index into its sheet's frames. It is null if they all show firstFrame.
   */
  readonly frame: Uint32Array | null;
  /**
   * A unit quaternion for each mesh, and for each sprite whose facing is "plane". Before it is applied, such a sprite
   * faces +y, with its right along +x and its up along -z. For sprites whose facing is "axis", w is null, and x, y and
   * z are the axis. Ribbons that do not face the camera have each point's side vector here, which points at the frame's
   * bottom edge. Then w is null, and so is z in a flat view.
   */
  readonly turnX: Float32Array | null;
  /**
   * A unit quaternion for each mesh, and for each sprite whose facing is "plane". Before it is applied, such a sprite
   * faces +y, with its right along +x and its up along -z. For sprites whose facing is "axis", w is null, and x, y and
   * z are the axis. Ribbons that do not face the camera have each point's side vector here, which points at the frame's
   * bottom edge. Then w is null, and so is z in a flat view.
   */
  readonly turnY: Float32Array | null;
  /**
   * A unit quaternion for each mesh, and for each sprite whose facing is "plane". Before it is applied, such a sprite
   * faces +y, with its right along +x and its up along -z. For sprites whose facing is "axis", w is null, and x, y and
   * z are the axis. Ribbons that do not face the camera have each point's side vector here, which points at the frame's
   * bottom edge. Then w is null, and so is z in a flat view.
   */
  readonly turnZ: Float32Array | null;
  /**
   * A unit quaternion for each mesh, and for each sprite whose facing is "plane". Before it is applied, such a sprite
   * faces +y, with its right along +x and its up along -z. For sprites whose facing is "axis", w is null, and x, y and
   * z are the axis. Ribbons that do not face the camera have each point's side vector here, which points at the frame's
   * bottom edge. Then w is null, and so is z in a flat view.
   */
  readonly turnW: Float32Array | null;
  /**
   * Where each point of a ribbon lies in it: along is 0 at the head and 1 at the tail, and joined is 1 if the point is
   * joined to the one before it, or 0 if it starts a ribbon. The frame's right edge is at the head. Neighbouring points
   * may coincide.
   */
  readonly along: Float32Array | null;
  /**
   * Where each point of a ribbon lies in it: along is 0 at the head and 1 at the tail, and joined is 1 if the point is
   * joined to the one before it, or 0 if it starts a ribbon. The frame's right edge is at the head. Neighbouring points
   * may coincide.
   */
  readonly joined: Uint32Array | null;
  /**
   * Where each point of a ribbon lies across its texture, in frames, if that follows the ribbon's length. Otherwise it
   * is null.
   */
  readonly textureU: Float32Array | null;
  /**
   * The values that a material's shading reads: age in seconds, a random number from 0 up to 1, the material's custom
   * curve, and how much has dissolved, from 0 to 1. Age and random are the same all along a ribbon. Each is null if the
   * material has no shading.
   */
  readonly age: Float32Array | null;
  /**
   * The values that a material's shading reads: age in seconds, a random number from 0 up to 1, the material's custom
   * curve, and how much has dissolved, from 0 to 1. Age and random are the same all along a ribbon. Each is null if the
   * material has no shading.
   */
  readonly random: Float32Array | null;
  /**
   * The values that a material's shading reads: age in seconds, a random number from 0 up to 1, the material's custom
   * curve, and how much has dissolved, from 0 to 1. Age and random are the same all along a ribbon. Each is null if the
   * material has no shading.
   */
  readonly custom: Float32Array | null;
  /**
   * The values that a material's shading reads: age in seconds, a random number from 0 up to 1, the material's custom
   * curve, and how much has dissolved, from 0 to 1. Age and random are the same all along a ribbon. Each is null if the
   * material has no shading.
   */
  readonly dissolve: Float32Array | null;
}

/** @internal */
export const columnCount = 20;

/**
 * A batch's columns, as views of the core's memory.
 * @internal
 */
export abstract class ColumnViews implements Columns {
  length: number = 0;
  abstract readonly floats: Float32Array;
  abstract readonly words: Uint32Array;
  readonly at: Record<keyof Columns, number> = {
    x: 0,
    y: 0,
    z: 0,
    width: 0,
    height: 0,
    depth: 0,
    rotation: 0,
    color: 0,
    frame: 0,
    turnX: 0,
    turnY: 0,
    turnZ: 0,
    turnW: 0,
    along: 0,
    joined: 0,
    textureU: 0,
    age: 0,
    random: 0,
    custom: 0,
    dissolve: 0,
  };

  /** Reads where each column starts, from words[first] on. */
  readColumns(first: number): void {
    const { at, words } = this;
    let next = first;
    for (const name in at) at[name as keyof Columns] = words[next++];
  }

  get x(): Float32Array {
    return this.floatsFrom(this.at.x);
  }

  get y(): Float32Array {
    return this.floatsFrom(this.at.y);
  }

  get z(): Float32Array | null {
    return this.at.z ? this.floatsFrom(this.at.z) : null;
  }

  get width(): Float32Array {
    return this.floatsFrom(this.at.width);
  }

  get height(): Float32Array | null {
    return this.at.height ? this.floatsFrom(this.at.height) : null;
  }

  get depth(): Float32Array | null {
    return this.at.depth ? this.floatsFrom(this.at.depth) : null;
  }

  get rotation(): Float32Array | null {
    return this.at.rotation ? this.floatsFrom(this.at.rotation) : null;
  }

  get color(): Uint32Array {
    return this.wordsFrom(this.at.color);
  }

  get frame(): Uint32Array | null {
    return this.at.frame ? this.wordsFrom(this.at.frame) : null;
  }

  get turnX(): Float32Array | null {
    return this.at.turnX ? this.floatsFrom(this.at.turnX) : null;
  }

  get turnY(): Float32Array | null {
    return this.at.turnY ? this.floatsFrom(this.at.turnY) : null;
  }

  get turnZ(): Float32Array | null {
    return this.at.turnZ ? this.floatsFrom(this.at.turnZ) : null;
  }

  get turnW(): Float32Array | null {
    return this.at.turnW ? this.floatsFrom(this.at.turnW) : null;
  }

  get along(): Float32Array | null {
    return this.at.along ? this.floatsFrom(this.at.along) : null;
  }

  get joined(): Uint32Array | null {
    return this.at.joined ? this.wordsFrom(this.at.joined) : null;
  }

  get textureU(): Float32Array | null {
    return this.at.textureU ? this.floatsFrom(this.at.textureU) : null;
  }

  get age(): Float32Array | null {
    return this.at.age ? this.floatsFrom(this.at.age) : null;
  }

  get random(): Float32Array | null {
    return this.at.random ? this.floatsFrom(this.at.random) : null;
  }

  get custom(): Float32Array | null {
    return this.at.custom ? this.floatsFrom(this.at.custom) : null;
  }

  get dissolve(): Float32Array | null {
    return this.at.dissolve ? this.floatsFrom(this.at.dissolve) : null;
  }

  private floatsFrom(start: number): Float32Array {
    return this.floats.subarray(start, start + this.length);
  }

  private wordsFrom(start: number): Uint32Array {
    return this.words.subarray(start, start + this.length);
  }
}
