import { type Camera, Matrix4, type Object3D, Quaternion, Vector3, Vector4, type WebGLRenderer } from "three";
import type { View } from "../index.ts";

/** The core has only perspective, so an orthographic camera becomes an eye this many view heights behind it. */
const orthographicDistance = 500;
/** In a headset, the view holds all that either eye sees from this many metres on. */
const nearestSeen = 0.1;

const unit = /* @__PURE__ */ new Vector3(1, 1, 1);
const point = /* @__PURE__ */ new Vector3();
const rotation = /* @__PURE__ */ new Quaternion();
const matrix = /* @__PURE__ */ new Matrix4();
const viewport = /* @__PURE__ */ new Vector4();

/** Converts a three.js camera, or both eyes of a headset, to one camera of mote's in an object's local space. */
export class CameraAdapter {
  readonly camera = { x: 0, y: 0, z: 0, width: 0, height: 0, orientation: new Quaternion(), fov: 0, near: 0, far: 0 };
  /** The direction that sprites keep as their up. */
  readonly up: number[] = [0, 1, 0];
  inHeadset: boolean = false;
  /** The target's pixels for each of the camera's. */
  pixelRatio: number = 1;
  /** The object's units in one of the player's metres. */
  metre: number = 1;
  readonly #pose: Matrix4 = new Matrix4();
  readonly #position: Vector3 = new Vector3();
  readonly #eyes: Camera[] = [];

  /** The world matrices of the camera and the object must be up to date. */
  set(renderer: WebGLRenderer, camera: Camera, object: Object3D): void {
    const { xr } = renderer;
    const target = renderer.getRenderTarget();
    const position = this.#position;
    this.inHeadset = xr.enabled && xr.isPresenting;
    this.#eyes[0] = camera;
    const tracked = this.inHeadset && xr.getCamera().cameras.length > 0;
    const eyes = tracked ? xr.getCamera().cameras : this.#eyes;
    const pixels = eyes[0].viewport ?? target?.viewport ?? renderer.getViewport(viewport);
    this.pixelRatio = target || eyes[0].viewport ? 1 : renderer.getPixelRatio();

    const head = this.#pose.copy(eyes[0].matrixWorld);
    position.setScalar(0);
    for (const eye of eyes) position.add(point.setFromMatrixPosition(eye.matrixWorld));
    head.setPosition(position.divideScalar(eyes.length));
    const projection = eyes[0].projectionMatrix.elements;
    const parallel = projection[15] === 1;
    const back = parallel ? (2 * orthographicDistance) / projection[5] : 0;
    head.multiply(matrix.makeTranslation(0, 0, back));
    const focal = Math.abs((pixels.w / 2) * projection[5] * (back || 1));
    const { near = 0, far = 0 } = eyes[0] as { near?: number; far?: number };
    this.#enclose(eyes, focal, this.inHeadset ? nearestSeen : near, parallel);

    const own = this.camera;
    head.premultiply(matrix.copy(object.matrixWorld).invert()).decompose(position, own.orientation, point);
    this.metre = Math.abs(point.z);
    own.x = position.x;
    own.y = position.y;
    own.z = position.z;
    own.near = (near + back) * this.metre;
    own.far = far && (far + back) * this.metre;
    point.set(0, 1, 0);
    // Parallel rays have no point to face, and from above they would leave +y no direction on the screen.
    (parallel ? point.applyQuaternion(own.orientation) : point).toArray(this.up);
  }

  /** A layer with parallax has a camera of its own. Sets out to the matrix that makes the real camera see the same. */
  layerMatrix({ camera, flat }: View, out: Matrix4): void {
    out.identity();
    if (flat) return;
    matrix.compose(point.copy(camera), rotation.copy(camera.orientation), unit).invert();
    out.compose(this.#position, this.camera.orientation, unit).multiply(matrix);
  }

  /** Finds the narrowest centred view from the head that holds each eye's, which may be lopsided or turned. */
  #enclose(eyes: readonly Camera[], focal: number, nearest: number, parallel: boolean): void {
    let across = 0;
    let upward = 0;
    for (const eye of eyes) {
      const p = eye.projectionMatrix.elements;
      matrix.copy(this.#pose).invert().multiply(eye.matrixWorld);
      for (let corner = 0; corner < 8; corner++) {
        const depth = corner & 4 ? nearest : nearest + 1000;
        const w = parallel ? 1 : depth;
        const x = ((corner & 1 ? w : -w) + p[8] * depth - p[12]) / p[0];
        const y = ((corner & 2 ? w : -w) + p[9] * depth - p[13]) / p[5];
        point.set(x, y, -depth).applyMatrix4(matrix);
        across = Math.max(across, Math.abs(point.x / point.z));
        upward = Math.max(upward, Math.abs(point.y / point.z));
      }
    }
    this.camera.width = 2 * focal * across;
    this.camera.height = 2 * focal * upward;
    this.camera.fov = (Math.atan(upward) * 360) / Math.PI;
  }
}
