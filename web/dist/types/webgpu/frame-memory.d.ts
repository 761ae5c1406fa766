/**
 * Memory on the GPU for what one frame's draw calls read. None of them runs before the frame is submitted, so each
 * needs a part of its own, and nothing is destroyed until the next frame.
 */
export declare class FrameMemory {
    #private;
    constructor(device: GPUDevice);
    /** Frees all parts, if this is another frame than the last. */
    begin(frame: object | undefined): void;
    /** Returns an unused part, of this many bytes. */
    take(size: number): Required<GPUBufferBinding>;
    /** Returns a part that holds these values. */
    write(values: Float32Array | Uint32Array): GPUBufferBinding;
    /** Destroys something once the frame that may use it has been submitted. */
    retire(resource: {
        destroy(): void;
    } | undefined): void;
    dispose(): void;
}
