// The world that all the effects of one scene play in.
import { type Camera, type Object3D, Quaternion, Vector3, type WebGLRenderer } from "three";
import { type Report, reporter } from "../../draw/report.ts";
import { type Config, createWorld, type Instance, type PlayOptions } from "../../index.ts";
import { MoteObject } from "../../three/index.ts";

/** An object of the scene, and the instance that goes where it goes. */
export interface Member {
  readonly anchor: Object3D;
  instance?: Instance;
}

const stages: WeakMap<Object3D, Stage> = new WeakMap();
const position = new Vector3();
const orientation = new Quaternion();
const scale = new Vector3();

export class Stage {
  readonly opening: Promise<MoteObject>;
  readonly #scene: Object3D;
  readonly #members: Member[] = [];
  readonly #report: Report = reporter();
  #object: MoteObject | undefined;

  private constructor(scene: Object3D, config?: Config) {
    this.#scene = scene;
    this.opening = createWorld({ ...config, dimensions: 3 }).then((world) => {
      this.#object = new MoteObject(world);
      scene.add(this.#object);
      if (this.#members.length === 0) this.#close();
      return this.#object;
    });
  }

  /** Adds a member to a scene's stage. The first member's config makes the world. */
  static join(scene: Object3D, member: Member, config?: Config): Stage {
    const stage = stages.get(scene) ?? new Stage(scene, config);
    stages.set(scene, stage);
    stage.#members.push(member);
    return stage;
  }

  leave(member: Member): void {
    member.instance?.kill();
    this.#members.splice(this.#members.indexOf(member), 1);
    if (this.#members.length > 0) return;
    stages.delete(this.#scene);
    this.#close();
  }

  /** Each member calls this in each frame, and the first one's call does the work. It reports whether anything plays. */
  frame(caller: Member, seconds: number, renderer: WebGLRenderer, camera: Camera): boolean {
    const object = this.#object;
    if (!object || caller !== this.#members[0]) return false;
    let playing = false;
    for (const { anchor, instance } of this.#members) {
      if (!instance?.alive()) continue;
      playing = true;
      readPose(anchor);
      instance.moveTo(position);
      instance.setOrientation(orientation);
      instance.setScale(Math.abs(scale.x));
      instance.setApart(!isShown(anchor));
    }
    object.world.update(seconds);
    try {
      object.update(renderer, camera);
      object.world.setView(object.view);
    } catch (error) {
      this.#report(error); // such as that the canvas has a WebGPURenderer
    }
    return playing;
  }

  #close(): void {
    this.#object?.removeFromParent();
    this.#object?.dispose();
    this.#object?.world.dispose();
  }
}

/** Returns the options that start an instance where an object is. */
export function poseOf(anchor: Object3D): PlayOptions {
  readPose(anchor);
  return { x: position.x, y: position.y, z: position.z, orientation, scale: Math.abs(scale.x) };
}

function readPose(anchor: Object3D): void {
  anchor.updateWorldMatrix(true, false);
  anchor.matrixWorld.decompose(position, orientation, scale);
}

function isShown(object: Object3D | null): boolean {
  return !object || (object.visible && isShown(object.parent));
}
