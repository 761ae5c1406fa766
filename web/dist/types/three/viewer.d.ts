import { type Camera, Matrix4, type Object3D, Quaternion, type WebGLRenderer } from "three";
import type { View } from "../index.ts";
/** The one camera, in an object's own space, that stands for a three.js camera or for both eyes of a headset. */
export declare class Viewer {
    #private;
    readonly camera: {
        x: number;
        y: number;
        z: number;
        width: number;
        height: number;
        orientation: Quaternion;
        fov: number;
        near: number;
        far: number;
    };
    /** The direction that sprites keep as their up. */
    readonly up: number[];
    inHeadset: boolean;
    /** The target's pixels for each of the camera's. */
    pixelRatio: number;
    /** The object's units in one of the player's metres. */
    metre: number;
    look(renderer: WebGLRenderer, camera: Camera, object: Object3D): void;
    /** Sets out to move a layer that follows the camera in part to where the real camera sees it so. */
    place({ camera, flat }: View, out: Matrix4): void;
}
