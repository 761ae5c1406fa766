/** The texture units that the shaders read, from unit 0. */
export declare const units: readonly ["sheet", "frames", "backdrop"];
/** A linked program, with a vertex array of its own. Attribute i is the i-th of the names given. */
export declare class Program {
    #private;
    constructor(gl: WebGL2RenderingContext, vertexSource: string, attributes: readonly string[], divisor: number);
    use(values?: Float32Array): void;
    dispose(): void;
}
