/** The steps in a second. */
export declare const stepRate = 60;
export declare const instanceLength = 48;
/** Where it was last put. */
export declare const shownAt = 0;
/** It is negative if the instance is mirrored. */
export declare const scaleAt = 3;
export declare const turnAt = 4;
/** The radians that are added to its sprites' rotation. */
export declare const angleAt = 8;
export declare const opacityAt = 9;
/** How many steps before the last one the moment to draw is. */
export declare const backAt = 10;
/** Straight RGBA, from 0 to 255. */
export declare const tintAt = 12;
/** Where it is at the end of the step, and how far it moves in it. */
export declare const originAt = 16;
export declare const movedAt = 20;
/** Four 16-bit numbers, the lowest first. */
export declare const seedAt = 24;
/** The world's surroundings array is copied here. */
export declare const surroundingsAt = 28;
export declare const parametersAt = 40;
export declare const surroundingsLength = 12;
export declare const viewCenterAt = 0;
export declare const hasViewAt = 3;
export declare const viewHalfAt = 4;
export declare const pointerAt = 8;
/** 0 with no pointer, 1 while it hovers and 2 while it is down. */
export declare const pointerStateAt = 11;
export declare const cameraLength = 28;
export declare const eyeAt = 16;
/** The target's pixels for a unit of the world, where clip space's w is 1. */
export declare const focalAt = 19;
export declare const upAt = 20;
export declare const rightAt = 24;
/** Compiled shaders do not read this one, so a host's fragment code may. */
export declare const hostValueAt = 27;
