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
