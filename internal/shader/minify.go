package shader

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// token matches a string, a number, a name, or any other character of GLSL or JavaScript. "++" and "--" are one each.
var token = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?u?|[A-Za-z_]\w*|\+\+|--|\S`)

// These are the names that belong to a language or to the runtime, and so cannot be shortened.
var (
	shaderWords = strings.Fields(`S T P I C V F O main gl_FragCoord gl_Position gl_VertexID
		x y z w r g b a xy zw yy xyz xyxy xyzw rgb
		uniform layout location in out highp void bool int uint float vec2 vec3 vec4 ivec3 uvec2 uvec4 mat4 usampler2DArray
		if else for while return true false
		abs clamp cos cross distance dot exp2 floor length log2 max min mix mod normalize round sign sin sqrt step
		floatBitsToUint uintBitsToFloat texelFetch textureLod textureSize`)
	scriptWords = strings.Fields(`const let function return if else for of in do new export default throw true false null undefined
		Error Float32Array Float64Array Uint8Array Math PI abs ceil cos floor hypot max min round sin trunc charCodeAt length map set
		format name is3D parameters prewarm endless screen start step draw still buffer compute width height data
		colors count direction spread speed`)
)

const letters = "etnoisclufdhpmvkjqyzxwrgbaABCDEFGHIJKLMNOPQRSTUVWXYZ"

func isWord(c byte) bool {
	return c == '_' || c >= '0' && c <= '9' || strings.IndexByte(letters, c) >= 0
}

// minify takes the spaces out of some texts that have no comments, and gives their commonest names the shortest new ones.
func minify(kept []string, texts ...string) []string {
	counts, tokens := map[string]int{}, make([][]string, len(texts))
	var names []string
	for i, text := range texts {
		tokens[i] = token.FindAllString(text, -1)
		for _, t := range tokens[i] {
			if isWord(t[0]) && t[0] > '9' && !slices.Contains(kept, t) {
				if counts[t] == 0 {
					names = append(names, t)
				}
				counts[t]++
			}
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return counts[b] - counts[a] })
	short := map[string]string{}
	for n := 0; len(short) < len(names); n++ {
		if name := shortName(n); !slices.Contains(kept, name) {
			short[names[len(short)]] = name
		}
	}
	results := make([]string, len(texts))
	for i := range texts {
		var out strings.Builder
		last := byte(' ')
		for k, t := range tokens[i] {
			t = cmp.Or(short[t], t)
			if t == "," && k+1 < len(tokens[i]) && tokens[i][k+1] == "}" {
				continue
			}
			if isWord(last) && isWord(t[0]) || last == t[0] && (last == '-' || last == '+') {
				out.WriteByte(' ')
			}
			out.WriteString(t)
			last = t[len(t)-1]
		}
		results[i] = out.String()
	}
	return results
}

// shortName returns name number n. The longer ones end in digits, so that none is a keyword.
func shortName(n int) string {
	name := string(letters[n%len(letters)])
	for n /= len(letters); n > 0; n /= 10 {
		name += string(rune('0' + n%10))
	}
	return name
}
