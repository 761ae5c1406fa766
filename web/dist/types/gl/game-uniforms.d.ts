/** Sets the uniforms that a game's shader declares. */
export declare class GameUniforms {
    #private;
    constructor(gl: WebGL2RenderingContext, program: WebGLProgram);
    /**
     * Sets the values on the program in use. Textures are added to the list of those to bind, by unit. It returns what
     * is wrong with the first value that it could not set. The compiler drops unused uniforms, so other names are ignored.
     */
    set(values: Record<string, unknown>, textures: (WebGLTexture | null)[], textureOf: (value: unknown) => WebGLTexture | null): string | undefined;
}
