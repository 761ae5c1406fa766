// Plays compiled effects in a three.js scene.
import {
  AdditiveBlending,
  BufferGeometry,
  type Camera,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  NormalBlending,
  type Scene,
  SRGBColorSpace,
  type WebGLRenderer,
} from "three";
import { type CompiledEffect, GPUWorld, type Instance, type PlayOptions } from "../webgl/index.ts";

/** Effects' colours are sRGB, as a canvas or a headset holds them. A render target holds linear light. */
const encoded = "O=F();";
const linear = `${encoded}vec3 moteColor=O.rgb/max(O.a,1e-6);
O.rgb=O.a*mix(pow((moteColor+.055)/1.055,vec3(2.4)),moteColor/12.92,step(moteColor,vec3(.04045)));`;
/** The depth that three.js's materials write with logarithmicDepthBuffer. */
const logDepth = "gl_FragDepth=log2(1.+1./gl_FragCoord.w)*C[6].w;";
const outputs = [encoded, linear, encoded + logDepth, linear + logDepth];

/**
 * Holds instances of compiled effects, and draws them among the scene's transparent objects, for every camera and eye.
 * One unit is a metre. Moving the object moves all its particles.
 */
export class GPUObject extends Mesh<BufferGeometry, Material> {
  /** @internal */
  readonly world: GPUWorld;
  readonly #renderer: WebGLRenderer;
  readonly #view: Matrix4 = new Matrix4();
  readonly #camera: { view: number[]; projection: number[] } = {
    view: this.#view.elements,
    projection: new Matrix4().elements,
  };

  constructor(renderer: WebGLRenderer, options: { reducedMotion?: boolean } = {}) {
    // three.js draws nothing for this mesh. It gives the particles their turn, and its material sets the depth function.
    super(new BufferGeometry(), new MeshBasicMaterial({ transparent: true, depthWrite: false }));
    if (!renderer?.properties) throw new Error("mote: GPUObject needs a WebGLRenderer");
    const gl = renderer.getContext() as WebGL2RenderingContext;
    // Asking the context for its blend function and masks is slow, so three.js's own record of them is kept true instead.
    this.world = new GPUWorld(gl, { ...options, dimensions: 3, restoreState: false });
    this.name = "mote";
    this.frustumCulled = false;
    this.#renderer = renderer;
  }

  /** Starts an instance, in the object's own coordinates. A 2D effect stands upright, 100 of its pixels to a metre. */
  play(effect: CompiledEffect, options?: PlayOptions): Instance {
    return this.world.play(effect, options);
  }

  /** Lets seconds pass. Call it once a frame. Effects that wrap stay around the camera, if one is given. */
  update(seconds: number, camera?: Camera): void {
    if (camera) {
      camera.updateWorldMatrix(true, false);
      this.updateWorldMatrix(true, false);
      this.#view.copy(camera.matrixWorld).invert().multiply(this.matrixWorld);
      this.world.setView(this.#camera);
    }
    this.#renderer.state.buffers.color.setMask(true);
    this.world.update(seconds);
  }

  override onAfterRender(renderer: WebGLRenderer, _: Scene, camera: Camera, __: BufferGeometry, material: Material) {
    // Another material is the scene's override, in a pass for depth or normals.
    if (renderer !== this.#renderer || material !== this.material) return;
    const target = renderer.getRenderTarget() as { isXRRenderTarget?: boolean; texture: { colorSpace: string } } | null;
    const colorSpace = target ? target.isXRRenderTarget && target.texture.colorSpace : renderer.outputColorSpace;
    const isPerspective = camera.projectionMatrix.elements[15] === 0;
    const isLogarithmic = renderer.capabilities.logarithmicDepthBuffer && isPerspective;
    const { world } = this;
    world.output = outputs[+(colorSpace !== SRGBColorSpace) + 2 * +isLogarithmic];
    if (isLogarithmic) world.setOutputValue(1 / Math.log2((camera as Camera & { far: number }).far + 1));
    world.depthTest = material.depthTest;
    this.#view.multiplyMatrices(camera.matrixWorldInverse, this.matrixWorld);
    this.#camera.projection = camera.projectionMatrix.elements;
    renderer.state.buffers.depth.setMask(false);
    world.draw(this.#camera);
    // three.js sets the blend function only when its record changes.
    renderer.state.setBlending(AdditiveBlending);
    renderer.state.setBlending(NormalBlending);
  }

  /** Another object in the same place, with no instances. */
  override clone(): this {
    const copy = new GPUObject(this.#renderer, { reducedMotion: this.world.reducedMotion });
    const { geometry, material } = copy;
    return Object.assign(copy.copy(this), { geometry, material }) as this;
  }

  /** Kills every instance, and frees what it holds on the GPU. */
  override dispose(): void {
    this.world.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }
}
