/** Saves the state that a BatchRenderer changes, and returns a function that restores it. */
export declare function saveState(gl: WebGL2RenderingContext): () => void;
