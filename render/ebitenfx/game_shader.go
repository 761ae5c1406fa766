package ebitenfx

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Shader is a game's own last step for the materials that name it. Put it in [Renderer.Shaders].
type Shader struct {
	// Uniforms gives values to the source's variables, as in [ebiten.DrawTrianglesShaderOptions].
	// Ebitengine panics at a value of the wrong size.
	Uniforms map[string]any
	// Images are what the source's imageAt reads. They stay the game's.
	Images [2]*ebiten.Image

	compiled    *ebiten.Shader
	readsBehind bool
}

//go:embed material.kage
var materialSource []byte

// NewShader compiles a Kage file that has this function in place of Fragment:
//
//	func Shade(result, texel, color vec4, uv, pixel vec2, age, random, custom float) vec4
//
// It returns a premultiplied colour, to which the emitter's brightness and blend then
// apply. result is what the material gives without a shader: texel, the sprite after the
// mask and the gradient, times color, the particle's colour, and then dissolved. uv runs
// from 0 to 1 across and down the particle, and pixel is the place on the screen. age is
// in seconds, random is the particle's own from 0 up to 1, and custom is the material's curve.
//
// It may call these, which filter linearly:
//
//	func behind(pixel vec2) vec4          // the target as it was before the batch
//	func imageAt(index int, uv vec2) vec4 // Images[index], repeated past its edges
//
// Names that start with mote or Mote are taken.
func NewShader(source []byte) (*Shader, error) {
	const unit = "//kage:unit pixels"
	whole := slices.Concat(source, []byte("\n"), materialSource) // the game's comes first, so that errors give its lines
	if !bytes.Contains(source, []byte(unit)) {
		whole = append(whole, unit...)
	}
	if !bytes.Contains(source, []byte("func Shade")) {
		return nil, fmt.Errorf("the shader must have the function %s", shadeSignature)
	}
	compiled, err := ebiten.NewShader(whole)
	if err != nil {
		return nil, fmt.Errorf("the shader, which must be in pixels and have %s, does not compile: %w", shadeSignature, err)
	}
	return &Shader{compiled: compiled, readsBehind: bytes.Contains(source, []byte("behind("))}, nil
}

const shadeSignature = "Shade(result, texel, color vec4, uv, pixel vec2, age, random, custom float) vec4"

// Release frees the shader at once, and leaves its images alone. Renderers then draw without it.
func (s *Shader) Release() {
	if s.compiled != nil {
		s.compiled.Deallocate()
		s.compiled = nil
	}
}

// compileMaterial returns the shader of materials that name none of the game's.
func compileMaterial() *ebiten.Shader {
	s, err := NewShader([]byte("package main\nfunc " + shadeSignature + " { return result }"))
	if err != nil {
		panic("mote: ebitenfx's own shader does not compile: " + err.Error())
	}
	return s.compiled
}
