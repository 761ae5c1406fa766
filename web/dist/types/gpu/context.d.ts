import type { Device, Picture } from "./format.ts";
import { type Program } from "./programs.ts";
import { type Slots, type Uploader } from "./textures.ts";
/** A step reads the front and writes the back, and then they change places. */
type Buffer = [layers: number, front?: Slots, back?: Slots];
/** An instance's device. Its buffers last until free. */
export interface InstanceDevice extends Device<Buffer> {
    free(): void;
}
/** The end of a fragment shader that writes the effect's colour as it is. */
export declare const plainOutput = "O=F();";
/**
 * What a world's instances share on the GPU: programs and pictures. It does not survive a lost context.
 *
 * It expects the state of a new context, and changes the program, the textures of units 0 to 2 and the blend factors.
 * A compute pass also changes the framebuffer and the viewport.
 */
export declare class Context {
    #private;
    /** The camera for the next draw. */
    readonly camera: Float32Array;
    /** The statements that end each drawing fragment shader. They set O from F(). */
    output: string;
    readonly gl: WebGL2RenderingContext;
    /** By output, and then by the module's source. */
    readonly programs: Map<string, Map<string, Program>>;
    readonly pictures: Map<Picture, WebGLTexture>;
    /** What a shader reads in place of a buffer that has not been written. */
    empty: Slots | undefined;
    constructor(gl: WebGL2RenderingContext, upload: Uploader);
    /** Returns the device for an instance's array. While the context is lost, it does nothing. */
    device(instance: Float32Array): InstanceDevice;
}
/** Frees what a context holds. It is not a method, so that the overlay, which discards its whole canvas, goes without. */
export declare function freeContext({ gl, programs, pictures, empty }: Context): void;
export {};
