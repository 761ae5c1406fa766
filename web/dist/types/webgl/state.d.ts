/** Saves the state that a BatchRenderer changes, with this many texture units, and returns a function that restores it. */
export declare function saveState(gl: WebGL2RenderingContext, units: number): () => void;
