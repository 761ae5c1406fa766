/** Notes all the state that a painter changes, and returns a function that puts it back. */
export declare function saveState(gl: WebGL2RenderingContext): () => void;
