import type { Device, Level, ProgramSource } from "../draw/device.ts";
import { textureUsage } from "./flags.ts";
import { FrameMemory } from "./frame-memory.ts";
import type { Host, Sampled } from "./host.ts";
import { WebGPUProgram } from "./program.ts";

/** Draws with WebGPU, in its host's pass. It changes that pass's pipeline and its first bind group. */
export class WebGPUDevice implements Device<Sampled> {
  readonly host: Host;
  readonly memory: FrameMemory;
  /** What a sampler reads while it has no texture. */
  readonly blank: Sampled;
  backdrop: Sampled | undefined;
  readonly #sampler: GPUSampler;

  constructor(host: Host) {
    this.host = host;
    this.memory = new FrameMemory(host.device);
    this.#sampler = host.device.createSampler({ magFilter: "linear", minFilter: "linear" });
    this.blank = this.#create({ size: [1, 1], format: "rgba8unorm" });
  }

  createTexture(levels: readonly Level[]): Sampled {
    const { width, height, data } = levels[0];
    const { queue, limits } = this.host.device;
    if (Math.max(width, height) > limits.maxTextureDimension2D) {
      throw new Error(`mote: a sprite sheet of ${width} by ${height} pixels is too large for the GPU`);
    }
    const [format, bytes] =
      data instanceof Float32Array ? (["rgba32float", 16] as const) : (["rgba8unorm", 4] as const);
    const created = this.#create({ size: [width, height], format, mipLevelCount: levels.length });
    for (const [mipLevel, { width, height, data }] of levels.entries()) {
      const to = { texture: created.texture, mipLevel };
      queue.writeTexture(to, data as Uint8Array<ArrayBuffer>, { bytesPerRow: bytes * width }, [width, height]);
    }
    return created;
  }

  deleteTexture({ texture }: Sampled): void {
    this.memory.retire(texture);
  }

  createProgram(source: ProgramSource): WebGPUProgram {
    return new WebGPUProgram(this, source);
  }

  begin(): void {
    this.memory.begin(this.host.encoder());
  }

  isOpaque(): boolean {
    return this.host.isOpaque();
  }

  canCapture(): boolean {
    return true;
  }

  capture(): void {
    this.host.pause((target) => {
      const { width, height, format } = target;
      let copy = this.backdrop?.texture;
      if (copy?.width !== width || copy.height !== height || copy.format !== format) {
        this.memory.retire(copy);
        this.backdrop = this.#create({ size: [width, height], format });
        copy = this.backdrop.texture as GPUTexture;
      }
      this.host.encoder().copyTextureToTexture({ texture: target }, { texture: copy }, [width, height]);
    });
  }

  dispose(): void {
    this.memory.retire(this.backdrop?.texture);
    this.deleteTexture(this.blank);
    this.memory.dispose();
  }

  #create(descriptor: Omit<GPUTextureDescriptor, "usage">): Required<Sampled> {
    const usage = textureUsage.textureBinding | textureUsage.copyDst;
    const texture = this.host.device.createTexture({ ...descriptor, usage });
    return { texture, view: texture.createView(), sampler: this.#sampler };
  }
}
