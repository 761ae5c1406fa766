// A file of its own in the package, which motefx/pixi loads for a WebGPURenderer.
import type { Texture, WebGPURenderer } from "pixi.js";
import { WebGPUDevice } from "../../webgpu/device.ts";
import type { Host, PassState, Sampled } from "../../webgpu/host.ts";
import type { Backend } from "../bridge.ts";

/** PixiJS has no public way to ask how its masks have set the pass up, or to say that another has drawn in it. */
interface Internals {
  pipeline: { _stencilState?: Partial<GPUDepthStencilState>; _colorMask: number };
  encoder: { _clearCache(): void };
  stencil: { onRenderTargetChange(target: unknown): void };
}

export class WebGPUBackend implements Backend<Sampled>, Host {
  readonly #renderer: WebGPURenderer;
  readonly #internals: Internals;

  constructor(renderer: WebGPURenderer) {
    this.#renderer = renderer;
    this.#internals = renderer as unknown as Internals;
  }

  get device(): GPUDevice {
    return this.#renderer.gpu.device;
  }

  createDevice(): WebGPUDevice {
    return new WebGPUDevice(this);
  }

  upload(texture: Texture): Sampled {
    const textures = this.#renderer.texture;
    return { view: textures.getTextureView(texture), sampler: textures.getGpuSampler(texture.source.style) };
  }

  interrupt(draw: () => void): void {
    try {
      draw();
    } finally {
      this.#internals.encoder._clearCache();
    }
  }

  encoder(): GPUCommandEncoder {
    return this.#renderer.encoder.commandEncoder;
  }

  pass(): GPURenderPassEncoder {
    return this.#renderer.encoder.renderPassEncoder as GPURenderPassEncoder;
  }

  state(): PassState {
    const targets = this.#renderer.renderTarget;
    const { colorTexture, depthStencilTexture } = targets.renderTarget;
    const { _stencilState, _colorMask } = this.#internals.pipeline;
    const hasDepthStencil = targets.getGpuRenderTarget(targets.renderTarget).descriptor.depthStencilAttachment;
    return {
      format: colorTexture.format as GPUTextureFormat,
      writeMask: _colorMask,
      samples: colorTexture.antialias ? 4 : 1,
      depthStencil: hasDepthStencil && {
        ..._stencilState,
        format: depthStencilTexture?.format as GPUTextureFormat,
        depthWriteEnabled: false,
        depthCompare: "always",
      },
    };
  }

  isOpaque(): boolean {
    return (this.#renderer.renderTarget.renderTarget.colorTexture as { transparent?: boolean }).transparent === false;
  }

  pause(copy: (target: GPUTexture) => void): void {
    const targets = this.#renderer.renderTarget;
    const target = targets.renderTarget;
    const canvas = targets.getGpuRenderTarget(target).contexts[0];
    targets.finishRenderPass();
    try {
      copy(canvas?.getCurrentTexture() ?? this.#renderer.texture.getGpuSource(target.colorTexture));
    } finally {
      targets.adaptor.startRenderPass(target, false, undefined, targets.viewport);
      this.#internals.stencil.onRenderTargetChange(target);
    }
  }
}
