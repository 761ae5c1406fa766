// Where each value lies in the two arrays that a compiled effect reads.

/** The steps in a second. */
export const stepRate = 60;

// The instance's array, which shaders know as I.
export const instanceLength = 48;
/** Where it was last put. */
export const shownAt = 0;
/** It is negative if the instance is mirrored. */
export const scaleAt = 3;
export const turnAt = 4;
/** The radians that are added to its sprites' rotation. */
export const angleAt = 8;
export const opacityAt = 9;
/** How many steps before the last one the moment to draw is. */
export const backAt = 10;
/** Straight RGBA, from 0 to 255. */
export const tintAt = 12;
/** Where it is at the end of the step, and how far it moves in it. */
export const originAt = 16;
export const movedAt = 20;
/** Four 16-bit numbers, the lowest first. */
export const seedAt = 24;
/** The world's surroundings array is copied here. */
export const surroundingsAt = 28;
export const parametersAt = 40;

// The surroundings: what all instances of a world share.
export const surroundingsLength = 12;
export const viewCenterAt = 0;
export const hasViewAt = 3;
export const viewHalfAt = 4;

export const pointerAt = 8;
/** 0 with no pointer, 1 while it hovers and 2 while it is down. */
export const pointerStateAt = 11;

// The camera's array, which shaders know as C. It starts with the matrix from the world to clip space.
export const cameraLength = 28;
export const eyeAt = 16;
/** The target's pixels for a unit of the world, where clip space's w is 1. */
export const focalAt = 19;
export const upAt = 20;
export const rightAt = 24;
/** Compiled shaders do not read this one, so a host's fragment code may. */
export const hostValueAt = 27;
