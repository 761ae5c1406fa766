/**
 * Translates preprocessed GLSL ES 3.00 to WGSL, and throws an error for what it cannot take. Each name gains the
 * prefix m_. Inputs, outputs and uniforms become private variables, for the host's entry point to write and read around
 * its call of m_main. The host declares two kinds of uniform itself: an array of vec4, which has to stay in its buffer
 * to be fast, and a sampler2D, as m_name and m_name_sampler.
 */
export declare function translate(code: string): string;
