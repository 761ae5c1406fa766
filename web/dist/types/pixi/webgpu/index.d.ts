import type { Texture, WebGPURenderer } from "pixi.js";
import { WebGPUDevice } from "../../webgpu/device.ts";
import type { Host, PassState, Sampled } from "../../webgpu/host.ts";
import type { Backend } from "../bridge.ts";
export declare class WebGPUBackend implements Backend<Sampled>, Host {
    #private;
    constructor(renderer: WebGPURenderer);
    get device(): GPUDevice;
    createDevice(): WebGPUDevice;
    upload(texture: Texture): Sampled;
    interrupt(draw: () => void): void;
    encoder(): GPUCommandEncoder;
    pass(): GPURenderPassEncoder;
    state(): PassState;
    isOpaque(): boolean;
    pause(copy: (target: GPUTexture) => void): void;
}
