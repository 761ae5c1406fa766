import { type Camera, type Object3D, type WebGLRenderer } from "three";
import { type Config, type Instance, type PlayOptions } from "../../index.ts";
import { MoteObject } from "../../three/index.ts";
/** An object of the scene, and the instance that goes where it goes. */
export interface Member {
    readonly anchor: Object3D;
    instance?: Instance;
}
export declare class Stage {
    #private;
    readonly opening: Promise<MoteObject>;
    private constructor();
    /** Adds a member to a scene's stage. The first member's config makes the world. */
    static join(scene: Object3D, member: Member, config?: Config): Stage;
    leave(member: Member): void;
    /** Each member calls this in each frame, and the first one's call does the work. It reports whether anything plays. */
    frame(caller: Member, seconds: number, renderer: WebGLRenderer, camera: Camera): boolean;
}
/** Returns the options that start an instance where an object is. */
export declare function poseOf(anchor: Object3D): PlayOptions;
