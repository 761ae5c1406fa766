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
		uniform layout location in out highp void bool int uint float vec2 vec3 vec4 ivec3 uvec2 uvec4 mat4 usampler2DArray
		if else for while return true false
		abs ceil clamp cos cross distance dot exp exp2 floor length log2 max min mix mod normalize round sign sin sqrt step
		floatBitsToUint uintBitsToFloat texelFetch texture textureLod textureSize`)
	scriptWords = strings.Fields(`const let function return if else for while of in do new export default throw true false null undefined
		Error Float32Array Float64Array Uint8Array Math PI abs ceil cos floor max min round sin sqrt trunc charCodeAt length map push set
		format name is3D parameters prewarm endless screen start step draw still buffer compute width height data
		colors count direction spread speed`)
)

const letters = "etnoixyzwarsuvcfldgbhpmkjqABCDEFGHIJKLMNOPQRSTUVWXYZ"

func isWord(c byte) bool {
	return c == '_' || c >= '0' && c <= '9' || strings.IndexByte(letters, c) >= 0
}

func isName(t string) bool { return isWord(t[0]) && t[0] > '9' }

// minifyScript takes the spaces out of JavaScript that has no comments, and shortens its names, those of members too.
func minifyScript(text string) string {
	tokens := token.FindAllString(text, -1)
	short := shorten(slices.DeleteFunc(slices.Clone(tokens), func(t string) bool { return !isName(t) }), scriptWords)
	for i, t := range tokens {
		tokens[i] = cmp.Or(short[t], t)
	}
	return join(tokens)
}

// minifyShaders does the same for shaders, which may share their global names. Each function's own names start again from the shortest.
func minifyShaders(texts ...*string) {
	var statements [][][]string // for each text, its functions and declarations
	var uses []string
	isGlobal := map[string]bool{}
	for i, text := range texts {
		statements = append(statements, nil)
		depth, tokens, start := 0, token.FindAllString(*text, -1), 0
		for k, t := range tokens {
			depth += strings.Count("({", t) - strings.Count(")}", t)
			isGlobal[t] = isGlobal[t] || depth == 0 && isName(t)
			if depth == 0 && (t == ";" || t == "}") {
				statements[i], start = append(statements[i], tokens[start:k+1]), k+1
			}
		}
		uses = append(uses, variables(tokens)...)
	}
	globals := shorten(slices.DeleteFunc(uses, func(name string) bool { return !isGlobal[name] }), shaderWords)
	for i, text := range texts {
		*text = ""
		for _, tokens := range statements[i] {
			taken, own := slices.Clone(shaderWords), []string{}
			for _, name := range variables(tokens) {
				if isGlobal[name] {
					taken = append(taken, globals[name])
				} else {
					own = append(own, name)
				}
			}
			locals := shorten(own, taken)
			for k, t := range tokens {
				if k == 0 || tokens[k-1] != "." {
					tokens[k] = cmp.Or(globals[t], locals[t], t)
				}
			}
			*text += join(tokens)
		}
	}
}

// variables returns each use of a name in some GLSL, leaving out the components of vectors.
func variables(tokens []string) (names []string) {
	for k, t := range tokens {
		if isName(t) && (k == 0 || tokens[k-1] != ".") && !slices.Contains(shaderWords, t) {
			names = append(names, t)
		}
	}
	return names
}

// shorten gives the commonest names the shortest new ones. It neither changes nor gives out those that are taken.
func shorten(uses, taken []string) map[string]string {
	counts := map[string]int{}
	var names []string
	for _, name := range uses {
		if counts[name] == 0 && (len(name) == 1 || !slices.Contains(taken, name)) {
			names = append(names, name)
		}
		counts[name]++
	}
	slices.SortStableFunc(names, func(a, b string) int { return counts[b] - counts[a] })
	short := map[string]string{}
	for n := 0; len(short) < len(names); n++ {
		if name := shortName(n); !slices.Contains(taken, name) {
			short[names[len(short)]] = name
		}
	}
	return short
}

// shortName returns name number n. The longer ones end in digits, so that none is a keyword.
func shortName(n int) string {
	name := string(letters[n%len(letters)])
	for n /= len(letters); n > 0; n /= 10 {
		name += string(rune('0' + n%10))
	}
	return name
}

// join puts tokens together with the fewest spaces. It leaves out last commas, and products and quotients with 1.
func join(tokens []string) string {
	var out strings.Builder
	last := byte(' ')
	for k := 0; k < len(tokens); k++ {
		t, next := tokens[k], tokens[min(k+1, len(tokens)-1)]
		switch {
		case t == "," && next == "}", t == "+" && next == "-" && last != '+':
			continue
		case (t == "*" || t == "/") && (next == "1" || next == "1.") && last != '*':
			k++
			continue
		case isWord(last) && isWord(t[0]), last == t[0] && (last == '-' || last == '+'):
			out.WriteByte(' ')
		}
		out.WriteString(t)
		last = t[len(t)-1]
	}
	return out.String()
}
