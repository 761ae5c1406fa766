import { bufferUsage } from "./flags.ts";

/** Every device lets a binding start at a multiple of this many bytes. */
const alignment = 256;

/**
 * Memory on the GPU for what one frame's draw calls read. None of them runs before the frame is submitted, so each
 * needs a part of its own, and nothing is destroyed until the next frame.
 */
export class FrameMemory {
  readonly #device: GPUDevice;
  readonly #retired: { destroy(): void }[] = [];
  #buffer: GPUBuffer | undefined;
  #used: number = 0;
  #frame: object | undefined;

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  /** Frees all parts, if this is another frame than the last. */
  begin(frame: object | undefined): void {
    if (frame === this.#frame) return;
    this.#frame = frame;
    this.#used = 0;
    for (const old of this.#retired.splice(0)) old.destroy();
  }

  /** Returns an unused part, of this many bytes. */
  take(size: number): Required<GPUBufferBinding> {
    if (!this.#buffer || this.#used + size > this.#buffer.size) {
      const { maxBufferSize, maxStorageBufferBindingSize } = this.#device.limits;
      if (size > maxStorageBufferBindingSize)
        throw new Error(`mote: a batch of ${size} bytes is too large for the GPU`);
      this.retire(this.#buffer);
      this.#buffer = this.#device.createBuffer({
        size: Math.min(2 * (this.#used + size) + 0x10000, maxBufferSize),
        usage: bufferUsage.uniform | bufferUsage.storage | bufferUsage.copyDst,
      });
      this.#used = 0;
    }
    const offset = this.#used;
    this.#used += Math.ceil(size / alignment) * alignment;
    return { buffer: this.#buffer, offset, size };
  }

  /** Returns a part that holds these values. */
  write(values: Float32Array | Uint32Array): GPUBufferBinding {
    const part = this.take(values.byteLength);
    this.#device.queue.writeBuffer(part.buffer, part.offset, values as Float32Array<ArrayBuffer>);
    return part;
  }

  /** Destroys something once the frame that may use it has been submitted. */
  retire(resource: { destroy(): void } | undefined): void {
    if (resource) this.#retired.push(resource);
  }

  dispose(): void {
    this.retire(this.#buffer);
    this.begin(undefined);
  }
}
