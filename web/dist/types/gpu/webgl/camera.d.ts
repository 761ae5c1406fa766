/** A 2D camera, as in the core. With no size, x and y are at the viewport's top left, and a unit is a pixel. */
export interface Camera2D {
    /** With y: the point of the world that is in the middle of the view. */
    x?: number;
    y?: number;
    /** With height: the size of the view, which fills the viewport. It may be in CSS pixels. */
    width?: number;
    height?: number;
    /** The view's pixels for a unit of the world. The default is 1. */
    zoom?: number;
    /** In degrees clockwise. */
    rotation?: number;
}
/** A 3D camera, as two column-major matrices of 16 numbers. */
export interface Camera3D {
    /** From the world to the eye, which looks along its -z. */
    view: ArrayLike<number>;
    /** From the eye to clip space. */
    projection: ArrayLike<number>;
}
export type Camera = Camera2D | Camera3D;
