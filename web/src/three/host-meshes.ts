import {
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  MathUtils,
  Matrix4,
  Quaternion,
  Sphere,
  SRGBColorSpace,
  Vector3,
} from "three";
import type { Batch, Geometry } from "../index.ts";
import { markForUpload, solidGeometry } from "./geometry.ts";
import { fadeEnd } from "./shaders.ts";

/** What to draw in position of a built-in mesh. A three.js Mesh is one. */
export interface MeshOverride {
  /** A particle's size scales it, so make it 1 wide. The default is the built-in shape, which has no uv. */
  readonly geometry?: BufferGeometry;
  readonly material: Material | Material[];
}

const position = /* @__PURE__ */ new Vector3();
const rotation = /* @__PURE__ */ new Quaternion();
const scale = /* @__PURE__ */ new Vector3();
const matrix = /* @__PURE__ */ new Matrix4();
const color = /* @__PURE__ */ new Color();

/**
 * A batch of meshes in the host's geometry and material.
 * @internal
 */
export class HostMeshes extends InstancedMesh {
  #builtIn?: BufferGeometry;

  constructor(capacity: number) {
    super(new BufferGeometry(), [], capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3).setUsage(DynamicDrawUsage);
    this.boundingSphere = new Sphere();
  }

  /** The host's material has no alpha for each instance, so a mesh shrinks where it would fade. */
  fill({ floats, words, at, length, material, view }: Batch, override: MeshOverride, nearFade: number): void {
    this.#builtIn ??= solidGeometry(material.geometry as Geometry);
    this.geometry = override.geometry ?? this.#builtIn;
    this.material = override.material;
    for (let i = 0; i < length; i++) {
      const rgba = words[at.color + i] | 0;
      const alpha = rgba >>> 24;
      const full = alpha || 1;
      position.set(floats[at.x + i], floats[at.y + i], floats[at.z + i]);
      rotation.set(floats[at.turnX + i], floats[at.turnY + i], floats[at.turnZ + i], floats[at.turnW + i]);
      const nearScale = MathUtils.smoothstep(position.distanceTo(view.camera), fadeEnd * nearFade, nearFade);
      scale.setScalar((Math.abs(floats[at.width + i]) * nearScale * alpha) / 255);
      color.setRGB((rgba & 255) / full, ((rgba >> 8) & 255) / full, ((rgba >> 16) & 255) / full, SRGBColorSpace);
      this.setMatrixAt(i, matrix.compose(position, rotation, scale));
      this.setColorAt(i, color.multiplyScalar(material.brightness));
    }
    this.count = length;
    markForUpload(this.instanceMatrix, 16 * length);
    markForUpload(this.instanceColor as InstancedBufferAttribute, 3 * length);
  }

  override dispose(): void {
    super.dispose();
    this.#builtIn?.dispose();
  }
}
