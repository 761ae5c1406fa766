import {
  type BlendingDstFactor,
  type BufferGeometry,
  type Camera,
  CustomBlending,
  DoubleSide,
  FrontSide,
  LinearFilter,
  Mesh,
  NearestFilter,
  OneFactor,
  OneMinusDstAlphaFactor,
  OneMinusSrcAlphaFactor,
  type Scene,
  type ShaderMaterial,
  Sphere,
  type Texture,
  Vector2,
  type WebGLRenderer,
  ZeroFactor,
} from "three";
import { approximateOverlay, type Factors, factorsOf } from "../draw/blend.ts";
import { readsBehind } from "../draw/shading.ts";
import { Uniforms } from "../draw/uniforms.ts";
import type { Batch, Blend, Factor, Material } from "../index.ts";
import type { Backend, SceneBuffers } from "./backend.ts";
import { fragmentShader, vertexShader } from "./shaders.ts";
import type { Source } from "./sheets.ts";
import { targetSize } from "./target.ts";

/** three.js numbers its blend factors in this order, from ZeroFactor. */
// biome-ignore format: a list
const factorOrder: Factor[] = [
  "zero", "one", "src-color", "one-minus-src-color", "src-alpha", "one-minus-src-alpha",
  "dst-alpha", "one-minus-dst-alpha", "dst-color", "one-minus-dst-color",
];

const factorOf = (name: Factor) => (ZeroFactor + factorOrder.indexOf(name)) as BlendingDstFactor;

/** The range of a host texture's mipmap levels to sample. */
const hostLevels = [0, 12];

/** Draws one batch with mote's own shaders. */
export class BatchMesh<G extends BufferGeometry> extends Mesh<G, ShaderMaterial[]> {
  readonly values: Uniforms = new Uniforms();
  readonly #backend: Backend;
  readonly #sceneBuffers: SceneBuffers;
  readonly #uniforms = {
    values: { value: this.values.values },
    sheet: { value: null as Texture | null },
    frames: { value: null as Texture | null },
    backdrop: { value: null as Texture | null },
    sceneDepth: { value: null as Texture | null },
    targetSize: { value: new Vector2() },
    zeroToOne: { value: false },
    softness: { value: 0 },
    nearFade: { value: 0 },
    takesFogColor: { value: false },
    clamps: { value: false },
  };
  readonly #readsBehind: boolean;
  #blend: Blend | null = null;
  #factors: Factors = approximateOverlay;
  #softens: boolean = false;

  /** game is null for plain batches, empty for the usual shading, and otherwise the source of a game's shader. */
  constructor(
    geometry: G,
    kind: Material["kind"],
    backend: Backend,
    sceneBuffers: SceneBuffers,
    game: string | null = null,
  ) {
    super(geometry, []);
    this.#backend = backend;
    this.#sceneBuffers = sceneBuffers;
    this.#readsBehind = !!game && readsBehind(game);
    geometry.boundingSphere = new Sphere();
    // The second pass is for multiply, whose factors miss the colour where the target is clear.
    for (const pass of [0, 1]) {
      geometry.addGroup(0, Infinity, pass);
      this.material[pass] = backend.material({
        name: `mote ${kind}`,
        uniforms: this.#uniforms,
        vertexShader: vertexShader(kind, game !== null),
        fragmentShader: fragmentShader(game),
        toneMapped: !this.#readsBehind, // what is behind has been already
        precision: "highp", // whatever the renderer's is, since a colour is one integer of 32 bits
        transparent: true,
        blending: CustomBlending,
        blendSrc: OneMinusDstAlphaFactor,
        blendDst: OneFactor,
        side: kind === "meshes" ? FrontSide : DoubleSide,
        forceSinglePass: true,
        depthWrite: false,
      });
    }
  }

  /** Whether it hides what is behind it from whatever is drawn later. */
  get writesDepth(): boolean {
    return this.material[0].depthWrite;
  }

  /** Null for blend factors. */
  get blend(): Blend | null {
    return this.#blend;
  }

  setBatch(batch: Batch, frames: Texture | null, source: Source | null, nearFade: number): void {
    const { material, view } = batch;
    const uniforms = this.#uniforms;
    const blend = material.factors ? null : material.blend;
    this.#factors = factorsOf(material);
    this.#blend = blend;
    // A flat sprite is meant to lie on a surface, where softening would hide it.
    this.#softens = !view.flat && !!material.sheet && material.facing !== "plane";
    this.values.setMaterial(material);
    if (source) this.values.setSheet(batch, source.placement);
    // WebGPURenderer makes mipmaps even for a texture whose filter does not ask for them.
    const hasMipmaps =
      !!source && source.texture.minFilter !== LinearFilter && source.texture.minFilter !== NearestFilter;
    if (material.sheet?.name && material.filter === "linear" && hasMipmaps) this.values.set("levels", hostLevels);
    uniforms.sheet.value = source?.texture ?? null;
    uniforms.frames.value = frames;
    uniforms.nearFade.value = nearFade;
    uniforms.takesFogColor.value = blend === "normal" && !this.#readsBehind;
    uniforms.clamps.value = blend !== "normal" && blend !== "add";

    const first = this.material[0];
    const second = this.material[1];
    first.depthWrite = !material.sheet && blend === "normal";
    first.depthTest = second.depthTest = !view.flat;
    second.visible = blend === "multiply" && !this.#sceneBuffers.opaque;
  }

  /** Lists the second pass first, for a renderer that draws its list backwards. */
  orderPasses(backwards: boolean): void {
    const { groups } = this.geometry;
    groups[0].materialIndex = backwards ? 1 : 0;
    groups[1].materialIndex = backwards ? 0 : 1;
  }

  override onBeforeRender(renderer: WebGLRenderer, _scene: Scene, eye: Camera): void {
    const uniforms = this.#uniforms;
    const { softness, opaque } = this.#sceneBuffers;
    const depth = this.#softens && softness > 0 ? this.#sceneBuffers.depth(renderer, eye) : null;
    uniforms.sceneDepth.value = depth;
    uniforms.zeroToOne.value = !!depth && this.#sceneBuffers.clipsZeroToOne(renderer);
    uniforms.softness.value = depth ? softness : 0;
    targetSize(renderer, uniforms.targetSize.value);

    const first = this.material[0];
    const needsCopy = this.#blend === "overlay" || this.#readsBehind;
    const noBackdrop = needsCopy && !this.#sceneBuffers.canCopy(renderer);
    const approximates = this.#blend === "overlay" && noBackdrop;
    const { source, destination } = approximates ? approximateOverlay : this.#factors;
    uniforms.backdrop.value = needsCopy && !noBackdrop ? this.#sceneBuffers.color(renderer) : null;
    this.values.set("noBackdrop", noBackdrop);
    first.blendSrc = factorOf(source);
    first.blendDst = factorOf(destination);

    // Alpha blends as the colour does, unless that would make an opaque scene transparent, or take alpha past 1.
    const kept = approximates || this.#blend === "multiply" || (opaque && !this.#blend);
    const unbounded = this.#blend === "add" && this.#sceneBuffers.isUnbounded(renderer);
    first.blendSrcAlpha = kept ? ZeroFactor : first.blendSrc;
    first.blendDstAlpha = kept ? OneFactor : unbounded ? OneMinusSrcAlphaFactor : first.blendDst;
    for (const material of this.material) this.#backend.prepare?.(renderer, material);
  }

  override dispose(): void {
    this.geometry.dispose();
    for (const material of this.material) material.dispose();
  }
}
