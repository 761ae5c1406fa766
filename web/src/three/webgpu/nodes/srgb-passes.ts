// WebGPURenderer draws a frame in linear light, and turns it into sRGB at the end. Effects are made to be blended in
// sRGB, so the frame is turned into that before the particles, and back after them.

import {
  BufferGeometry,
  CustomBlending,
  LOD,
  Mesh,
  MinEquation,
  NoBlending,
  OneFactor,
  Sphere,
  type Texture,
  type WebGPURenderer,
} from "three/webgpu";
import type { BatchMesh } from "../../batch-mesh.ts";
import { firstOwnOrder, orderStep } from "../../order.ts";
import { GLSLMaterial } from "./glsl-material.ts";
import { TargetCopy } from "./target-copy.ts";

/** The transfer functions of IEC 61966-2-1, under the names that WebGLRenderer's shaders have for them. */
export const transferSource = `
vec4 sRGBTransferOETF(vec4 c) {
  return vec4(mix(1.055 * pow(max(c.rgb, 1e-6), vec3(1. / 2.4)) - .055, 12.92 * c.rgb, step(c.rgb, vec3(.0031308))), c.a);
}
vec4 sRGBTransferEOTF(vec4 c) {
  return vec4(mix(pow((max(c.rgb, 0.) + .055) / 1.055, vec3(2.4)), c.rgb / 12.92, step(c.rgb, vec3(.04045))), c.a);
}
`;

/** One triangle that covers the viewport. */
const vertexShader = "void main() { gl_Position = vec4(4 * (gl_VertexID & 1) - 1, 2 * (gl_VertexID & 2) - 1, 0, 1); }";

const convertShader = `${transferSource}
uniform sampler2D backdrop;
uniform bool encodes;
void main() {
  vec4 c = clamp(texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0), 0., 1.), straight = c / max(c.a, 1e-6);
  gl_FragColor = vec4((encodes ? sRGBTransferOETF(straight) : sRGBTransferEOTF(straight)).rgb, 1) * c.a;
}`;

/** For each target, the objects that have started their particles on it and not ended. Their batches may take turns. */
const users: WeakMap<object, number> = new WeakMap();

const targetOf = (renderer: Pick<WebGPURenderer, "getRenderTarget">): object => renderer.getRenderTarget() ?? renderer;

/** Whether what is being drawn on holds sRGB at the moment. */
export function holdsSRGB(renderer: Pick<WebGPURenderer, "getRenderTarget">): boolean {
  return !!users.get(targetOf(renderer));
}

/** Draws over the whole viewport, among the transparent objects. */
class Pass extends Mesh<BufferGeometry, GLSLMaterial> {
  constructor(settings: Partial<GLSLMaterial>) {
    super(new BufferGeometry(), new GLSLMaterial());
    const common = { name: "mote sRGB", vertexShader, transparent: true, depthTest: false, depthWrite: false };
    Object.assign(this.material, common, settings);
    this.geometry.boundingSphere = new Sphere();
    this.geometry.setDrawRange(0, 3);
    this.frustumCulled = false;
    this.visible = false;
  }

  override raycast(): void {}
}

/** Turns the target into sRGB, or back into linear light, unless another object's pass does. */
function convertPass(encodes: boolean, copy: TargetCopy): Pass {
  const backdrop = { value: null as Texture | null };
  const uniforms = { backdrop, encodes: { value: encodes } };
  const pass = new Pass({ fragmentShader: convertShader, uniforms, blending: NoBlending });
  pass.onBeforeRender = (from: unknown) => {
    const renderer = from as WebGPURenderer;
    const before = users.get(targetOf(renderer)) ?? 0;
    const after = Math.max(before + (encodes ? 1 : -1), 0);
    users.set(targetOf(renderer), after);
    pass.count = +(!before !== !after);
    if (pass.count) backdrop.value = copy.color(renderer);
  };
  return pass;
}

/** The frame holds floats, so added light can pass white, and would shine through what covers it. This limits it. */
function limitPass(): Pass {
  const blend = { blending: CustomBlending, blendEquation: MinEquation, blendSrc: OneFactor, blendDst: OneFactor };
  return new Pass({ fragmentShader: "void main() { gl_FragColor = vec4(1); }", ...blend });
}

/** Each costs a pass over the frame, and depth order can make blends take turns many times. */
const maxLimits = 8;

/** The passes around one object's particles. It is a LOD because a render calls a LOD's update before listing its children. */
export class SRGBPasses extends LOD {
  readonly #copy: TargetCopy = new TargetCopy();
  /** The two that convert, and then those that limit. */
  readonly #passes: Pass[] = [convertPass(true, this.#copy), convertPass(false, this.#copy)];

  /** Shows the passes that these meshes need, in a render that is starting. */
  arrange(renderer: WebGPURenderer, batches: BatchMesh<BufferGeometry>[]): void {
    users.delete(targetOf(renderer)); // in case an error has cut the last render short
    batches.sort((a, b) => a.renderOrder - b.renderOrder);
    const orders = batches.length ? [firstOwnOrder, 1 - orderStep] : [];
    for (let i = 1; i < batches.length && orders.length < 2 + maxLimits; i++) {
      const canPassWhite = batches[i - 1].blend === "add" || !batches[i - 1].blend;
      if (canPassWhite && batches[i].blend !== "add") orders.push(batches[i].renderOrder - orderStep / 2);
    }
    while (this.#passes.length < orders.length) this.#passes.push(limitPass());
    for (const [i, pass] of this.#passes.entries()) {
      pass.visible = i < orders.length;
      pass.renderOrder = orders[i] ?? 0;
      pass.layers = this.layers;
      if (!pass.parent) this.add(pass);
    }
  }

  override dispose(): void {
    for (const { geometry, material } of this.#passes) {
      geometry.dispose();
      material.dispose();
    }
    this.#copy.dispose();
    this.removeFromParent();
  }
}
