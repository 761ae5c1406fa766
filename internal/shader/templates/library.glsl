// Functions that a shader gets if it calls them. Each ends at the first line that is a lone brace.

uvec4 fetch(highp usampler2DArray source, int texel, int layer) {
  return texelFetch(source, ivec3(texel & 2047, texel >> 11, layer), 0);
}

// load reads a particle. Its integers come first, and are read from words, because as floats they might not keep their bits.
void load(highp usampler2DArray source, int slot) {
  for (int i = $vectors; i-- > 0;) {
    words = fetch(source, slot * $texels + i / $layers, i % $layers);
    columns[i] = uintBitsToFloat(words);
  }
}

float centered(uint bits) {
  return float(int(bits)) / 4294967296.;
}

uint word(float low, float high) {
  return uint(low) | uint(high) << 16;
}

vec4 unpack(uint bytes) {
  return vec4(uvec4(bytes) >> uvec4(0, 8, 16, 24) & 255u) / 255.;
}

uint pack(vec4 color) {
  uvec4 bytes = uvec4(color + .5) << uvec4(0, 8, 16, 24);
  return bytes.x + bytes.y + bytes.z + bytes.w;
}

// These do the arithmetic of 64-bit integers, whose low half is x.

uvec2 wideAdd(uvec2 a, uvec2 b) {
  a += b;
  return uvec2(a.x, a.y + uint(a.x < b.x));
}

uvec2 wideShift(uvec2 a, int bits) {
  return uvec2(a.x >> bits | a.y << 32 - bits, a.y >> bits);
}

uvec2 wideTimes(uvec2 a, uvec2 b) {
  uvec2 low = uvec2(a.x, b.x) & 65535u, high = uvec2(a.x, b.x) >> 16;
  uint one = high.x * low.y + (low.x * low.y >> 16), other = low.x * high.y + (one & 65535u);
  return uvec2(a.x * b.x, high.x * high.y + (one >> 16) + (other >> 16) + a.x * b.y + a.y * b.x);
}

// shuffle is program.Shuffle, for the birth with an ordinal, of this instance and of the emitter with a salt.
float shuffle(uint ordinal, uint count, int width, uvec2 salt) {
  uint key = Join(uvec2(word(I[6].x, I[6].y), word(I[6].z, I[6].w)), salt).x, k = ordinal % count;
  for (int i = 0; i < 4 || i % 4 > 0 || k >= count; i++) {
    k = (k + (key >> i % 4 * 5)) * 2654435771u & (1u << width) - 1u;
    k ^= k >> (width + 1) / 2;
  }
  return float(k);
}
