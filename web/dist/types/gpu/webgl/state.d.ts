import type { Picture } from "../format.ts";
type GL = WebGL2RenderingContext;
/**
 * Saves a host's state, gives the context the state that a world expects, and puts the host's back.
 *
 * Chromium answers most queries in the page's own process. Those for the blend function and the write masks wait for
 * its GPU process, so they are made only where they are needed.
 */
export declare class HostState {
    #private;
    /** The host's viewport, as of the last save. */
    viewport: Int32Array;
    constructor(gl: GL, restoresAll: boolean);
    /** Sets the context up for compute passes, which write whole textures of their own. */
    beginUpdate(): void;
    endUpdate(): void;
    /** Sets it up to draw. The host's framebuffer, viewport, scissor, stencil, colour mask and depth function hold. */
    beginDraw(depthTest: boolean): void;
    endDraw(): void;
    /** Lets go of its vertex array. Call it also when the context is lost. */
    release(): void;
}
/** Uploads a picture, whatever the host's unpack settings are. */
export declare function uploadForHost(gl: GL, picture: Picture): WebGLTexture;
export {};
