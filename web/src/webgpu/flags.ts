// The bit flags of the WebGPU specification, which TypeScript's library leaves out.

// biome-ignore lint/suspicious/noConstEnum: the build puts in its numbers
export const enum stage {
  vertex = 0x1,
  fragment = 0x2,
}

// biome-ignore lint/suspicious/noConstEnum: as above
export const enum bufferUsage {
  copyDst = 0x8,
  uniform = 0x40,
  storage = 0x80,
}

// biome-ignore lint/suspicious/noConstEnum: as above
export const enum textureUsage {
  copyDst = 0x2,
  textureBinding = 0x4,
}
