/** A texture, as a shader reads it. */
export interface Sampled {
    readonly view: GPUTextureView;
    readonly sampler: GPUSampler;
    /** Only one that the device made has this. */
    readonly texture?: GPUTexture;
}
/** What a pipeline must agree with in the pass that it is used in. */
export interface PassState {
    readonly format: GPUTextureFormat;
    readonly writeMask: number;
    readonly samples: number;
    readonly depthStencil?: GPUDepthStencilState;
}
/** The engine whose frame a WebGPUDevice draws in. */
export interface Host {
    readonly device: GPUDevice;
    /** The encoder of the frame being drawn. When there is a new one, the last has been submitted. */
    encoder(): GPUCommandEncoder;
    pass(): GPURenderPassEncoder;
    state(): PassState;
    isOpaque(): boolean;
    /** Ends the pass, calls copy with the target's texture, and starts a pass that goes on as the last one was. */
    pause(copy: (target: GPUTexture) => void): void;
}
