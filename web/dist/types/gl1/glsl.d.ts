/** The attribute that stands for gl_VertexID. */
export declare const vertexIndex = "a_vertexIndex";
export declare function toVersion100(source: string, isFragment: boolean): string;
