import { type Camera, Matrix4, type Object3D, Quaternion, type WebGLRenderer } from "three";
import type { View } from "../index.ts";
/** Converts a three.js camera, or both eyes of a headset, to one camera of mote's in an object's local space. */
export declare class CameraAdapter {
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
    /** The world matrices of the camera and the object must be up to date. */
    set(renderer: WebGLRenderer, camera: Camera, object: Object3D): void;
    /** A layer with parallax has a camera of its own. Sets out to the matrix that makes the real camera see the same. */
    layerMatrix({ camera, flat }: View, out: Matrix4): void;
}
