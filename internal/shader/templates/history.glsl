// The recorded places of trails, newest first, one to a texel. T holds the particles after their step.
// Each texel also holds the particle's age at its last record, so a change of that says that the others move up.
uniform vec4 V[$size];
out uvec4 result;
vec4 columns[$vectors];
uvec4 words;
$library

void main() {
  int texel = (int(gl_FragCoord.y) << 11) + int(gl_FragCoord.x), places = $places, old = texel + int(V[0].y) * places;
  load(T, texel / places);
  result = floatBitsToUint(vec4(@@trail.0, $depth @recorded));
  if (@recorded > 0. && texel % places > 0) result.xyz = fetch(S, old - int(fetch(S, old, 0).w != result.w), 0).xyz;
}
