import { spriteAttributes } from "../draw/attributes.gen.ts";
import type { Factors } from "../draw/blend.ts";
import { type Inputs, type Program, type ProgramSource, samplers } from "../draw/device.ts";
import type { Floats } from "../draw/floats.ts";
import { shadingLayout } from "../draw/shading.ts";
import { vertexLayout } from "../draw/triangles.ts";
import type { Batch, Factor } from "../index.ts";
import { countOf } from "../wgsl/index.ts";
import type { WebGPUDevice } from "./device.ts";
import { stage } from "./flags.ts";
import type { Sampled } from "./host.ts";
import { type Modules, modulesOf } from "./modules.ts";

const factorOf = (factor: Factor): GPUBlendFactor => factor.replace("-color", "") as GPUBlendFactor;

/** Translated shaders, and a pipeline for each blend and each kind of pass that they have drawn with. */
export class WebGPUProgram implements Program<Sampled> {
  fault: string | undefined;
  readonly #owner: WebGPUDevice;
  readonly #source: ProgramSource;
  readonly #pipelines: Map<string, GPURenderPipeline> = new Map();
  /** What each uniform with a binding reads, by name. */
  readonly #bound: Map<string, Sampled | Float32Array | null> = new Map();
  // A program with a fault has none of these.
  readonly #modules!: Modules;
  readonly #words!: Uint32Array;
  readonly #layout!: GPUBindGroupLayout;
  readonly #stages!: GPUShaderModule[];
  /** The bind group's entries for what is loaded, except for the textures. */
  #entries: GPUBindGroupEntry[] = [];

  constructor(owner: WebGPUDevice, source: ProgramSource) {
    const { device } = owner.host;
    this.#owner = owner;
    this.#source = source;
    try {
      this.#modules = modulesOf(source);
    } catch (error) {
      this.fault = `did not compile: ${(error as Error).message}`;
      return;
    }
    const { vertex, fragment, bindings, words } = this.#modules;
    const visibility = stage.vertex | stage.fragment;
    const entries: GPUBindGroupLayoutEntry[] = [
      { binding: 0, visibility: stage.vertex, buffer: { type: "read-only-storage" } },
      { binding: 1, visibility, buffer: {} },
    ];
    for (const { variable, index: binding, isFiltered } of bindings) {
      if (variable.length) entries.push({ binding, visibility, buffer: {} });
      else entries.push({ binding, visibility, texture: { sampleType: isFiltered ? "float" : "unfilterable-float" } });
      if (isFiltered) entries.push({ binding: binding + 1, visibility, sampler: {} });
    }
    this.#words = new Uint32Array(words);
    device.pushErrorScope("validation");
    this.#layout = device.createBindGroupLayout({ entries });
    this.#stages = [vertex, fragment].map((code) => device.createShaderModule({ code }));
    this.#catchFault();
  }

  setUniforms(values: Record<string, unknown>, textureOf: (value: unknown) => Sampled | null): string | undefined {
    const { bindings, numbers } = this.#modules;
    let fault: string | undefined;
    for (const uniform of [...bindings, ...numbers]) {
      const { name, type, length } = uniform.variable;
      const value = values[name];
      if (!Object.hasOwn(values, name)) continue;
      if (type === "sampler2D") {
        this.#bound.set(name, textureOf(value));
        if (value && !this.#bound.get(name)) fault ??= `needs a texture for ${name}`;
        continue;
      }
      const size = countOf(type);
      const given = (typeof value === "number" || typeof value === "boolean" ? [value] : value) as number[];
      if (typeof given !== "object" || !given?.length || given.length % size) {
        fault ??= `needs ${size > 1 ? `an array of ${size} numbers` : "a number"} for ${name}`;
        continue;
      }
      const floats = Float32Array.from({ length: size * (length || 1) }, (_, k) => given[k] ?? 0);
      if ("start" in uniform) this.#words.set(new Uint32Array(floats.buffer), uniform.start);
      else this.#bound.set(name, floats);
    }
    return fault;
  }

  load({ values, shading, textures, vertices, attributes }: Inputs<Sampled>, batch?: Batch): void {
    const { memory, host } = this.#owner;
    const { sprites, shaded } = this.#source;
    const words = this.#words;
    const setStart = (attribute: string, start: number): void => {
      const i = this.#modules.attributes.indexOf(attribute);
      if (i >= 0) words[i] = start;
    };
    /** What to copy to storage, in turn: an array, where to start in it, and how many words. */
    const parts: [Uint32Array | Float32Array, number, number][] = [];
    let total = 0;
    const addInterleaved = ({ data, length }: Floats, layout: typeof vertexLayout | typeof shadingLayout): void => {
      for (const [name, , offset] of layout) setStart(name, total + offset);
      parts.push([data, 0, length]);
      total += length;
    };
    if (sprites && batch) {
      for (const { column } of spriteAttributes) {
        // A column that is absent points at x, and is not used.
        setStart(`a_${column}`, batch.at[column] && total);
        if (!batch.at[column]) continue;
        parts.push([batch.words, batch.at[column], batch.length]);
        total += batch.length;
      }
    } else {
      addInterleaved(vertices, vertexLayout);
    }
    if (shaded) addInterleaved(attributes, shadingLayout);

    const storage = memory.take(4 * total || 4);
    let { offset } = storage;
    for (const [data, start, length] of parts) {
      host.device.queue.writeBuffer(storage.buffer, offset, data as Float32Array<ArrayBuffer>, start, length);
      offset += 4 * length;
    }
    this.#bound.set("values", values).set("shading", shading);
    for (const [unit, name] of samplers.entries()) this.#bound.set(name, textures[unit]);
    this.#entries = [
      { binding: 0, resource: storage },
      { binding: 1, resource: memory.write(words) },
    ];
    for (const { variable, index } of this.#modules.bindings) {
      if (!variable.length) continue;
      const floats = (this.#bound.get(variable.name) as Float32Array) ?? new Float32Array(4 * variable.length);
      this.#entries.push({ binding: index, resource: memory.write(floats) });
    }
  }

  draw(first: number, count: number, factors: Factors, keepsAlpha: boolean): void {
    const { host, backdrop, blank } = this.#owner;
    const entries = [...this.#entries];
    this.#bound.set("backdrop", backdrop ?? null);
    for (const { variable, index, isFiltered } of this.#modules.bindings) {
      if (variable.length) continue;
      const { view, sampler } = (this.#bound.get(variable.name) as Sampled) ?? blank;
      entries.push({ binding: index, resource: view });
      if (isFiltered) entries.push({ binding: index + 1, resource: sampler });
    }
    const pass = host.pass();
    pass.setPipeline(this.#pipeline(factors, keepsAlpha));
    pass.setBindGroup(0, host.device.createBindGroup({ layout: this.#layout, entries }));
    if (this.#source.sprites) pass.draw(4, count, 0, first);
    else pass.draw(3 * count, 1, 3 * first);
  }

  /** WebGPU frees shaders and pipelines by itself. */
  dispose(): void {}

  #pipeline({ source, destination }: Factors, keepsAlpha: boolean): GPURenderPipeline {
    const { device } = this.#owner.host;
    const state = this.#owner.host.state();
    const key = JSON.stringify([source, destination, keepsAlpha, state]);
    let pipeline = this.#pipelines.get(key);
    if (!pipeline) {
      const { format, writeMask, samples, depthStencil } = state;
      const color = { srcFactor: factorOf(source), dstFactor: factorOf(destination) };
      const blend: GPUBlendState = { color, alpha: keepsAlpha ? { srcFactor: "zero", dstFactor: "one" } : color };
      device.pushErrorScope("validation");
      pipeline = device.createRenderPipeline({
        layout: device.createPipelineLayout({ bindGroupLayouts: [this.#layout] }),
        vertex: { module: this.#stages[0] },
        fragment: { module: this.#stages[1], targets: [{ format, writeMask, blend }] },
        primitive: { topology: this.#source.sprites ? "triangle-strip" : "triangle-list" },
        multisample: { count: samples },
        depthStencil,
      });
      this.#catchFault();
      this.#pipelines.set(key, pipeline);
    }
    return pipeline;
  }

  /** Ends an error scope. Until its result comes, a faulty pipeline spoils each frame that uses it. */
  async #catchFault(): Promise<void> {
    // The promise is rejected if the device goes away first.
    const error = await this.#owner.host.device.popErrorScope().catch(() => null);
    if (error) this.fault ??= `did not compile: ${error.message}`;
  }
}
