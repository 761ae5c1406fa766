/** Batches take orders between 0 and 1, so a host's object with a renderOrder of 1 comes after them all. */
export declare const orderStep: number;
/** The meshes with mote's own shaders come after this order, and those with the host's materials before it. */
export declare const firstOwnOrder = 0.25;
