/** Whether the target is a canvas with no alpha. */
export declare function isOpaque(gl: WebGL2RenderingContext): boolean;
/** A copy of the target, for the overlay blend and the games' shaders that read what is behind. */
export declare class Backdrop {
    #private;
    constructor(gl: WebGL2RenderingContext);
    /** Whether the target can be copied in the middle of a pass. */
    canCapture(): boolean;
    /** Copies the target, as far as the viewport reaches, to a texture on the active unit. */
    capture(): void;
    dispose(): void;
}
