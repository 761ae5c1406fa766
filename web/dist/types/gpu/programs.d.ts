/** A linked program, and where its three arrays go: the module's values, the instance and the camera. */
export type Program = [WebGLProgram, ...(WebGLUniformLocation | null)[]];
/** One triangle that covers the viewport. */
export declare const coverSource = "void main(){gl_Position=vec4(gl_VertexID%2*4-1,gl_VertexID/2*4-1,0,1);}";
/** Links a module's shaders, and leaves the program in use. */
export declare function link(gl: WebGL2RenderingContext, vertex: string, fragment: string): Program;
