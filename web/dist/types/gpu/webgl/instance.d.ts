import { Instance } from "../instance.ts";
import { type PlayOptions } from "../options.ts";
/** A unit quaternion. */
export interface Quat {
    x: number;
    y: number;
    z: number;
    w: number;
}
export interface ScenePlayOptions extends PlayOptions {
    /** Turns an effect that was compiled for 3D, after rotation has turned it about its own z. */
    orientation?: Readonly<Quat>;
}
/** One playing of a compiled effect. Once it has ended, its methods do nothing. */
export declare class SceneInstance extends Instance {
    /** It is only declared, because the constructor of Instance sets the rotation before fields here would be made. */
    private orientation?;
    setRotation(degrees: number): void;
    setOrientation({ x, y, z, w }: Readonly<Quat>): void;
    /** Sets the turn to the orientation, times the rotation about z. Clockwise is negative, since y runs up. */
    private turn;
}
