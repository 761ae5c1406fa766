package particlesjs

import (
	"slices"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
)

// runtime is a library that plays these files. They differ in their defaults,
// in how they count by area, and in how they draw.
type runtime int

const (
	particlesJS runtime = iota
	tsParticles2
	tsParticles3
)

var (
	runtimeOptions = []string{"particles.js", "tsparticles2", "tsparticles3"}
	runtimeNames   = []string{"particles.js", "tsParticles 1 or 2", "tsParticles 3"}
)

// byRuntime returns the first value under particles.js, and the second under tsParticles.
func byRuntime[T any](c *converter, old, ts T) T {
	if c.runtime == particlesJS {
		return old
	}
	return ts
}

// chooseRuntime takes the runtime that the user named, or else the one that the file's spelling suggests.
func (c *converter) chooseRuntime(root *jsondoc.Node, named string) error {
	if named != "" {
		i := slices.Index(runtimeOptions, named)
		if i < 0 {
			return c.Error(0, "runtime", "must be one of "+strings.Join(runtimeOptions, ", ")+", got "+convert.Quote(named))
		}
		c.runtime = runtime(i)
		return nil
	}
	c.runtime = guessRuntime(root)
	others := slices.Delete(slices.Clone(runtimeOptions), int(c.runtime), int(c.runtime)+1)
	if c.runtime != particlesJS {
		others = others[1:]
	}
	c.Warn("runtime", "the file does not name its library, and "+runtimeNames[c.runtime]+
		" was assumed; if the count or the look is off, import it with the runtime "+strings.Join(others, " or "))
	return nil
}

// tsParticlesKeys are settings that particles.js lacks. So is any key in camel case, but for two.
var tsParticlesKeys = strings.Fields(`absorbers animation area background collisions decay destroy emitters gravity
	groups life links max min options paint preset quantity responsive roll rotate shadow sides themes tilt twinkle wobble
	density.width density.height`)

// version2Keys are the spellings that tsParticles 3 dropped, and that files made for it seldom keep.
var version2Keys = strings.Fields(`density.area value_area line_linked lineLinked out_mode outMode minimumValue`)

func guessRuntime(root *jsondoc.Node) runtime {
	paths := map[string]bool{} // each key, alone and after its parent's
	gatherKeys(root, paths)
	has := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return paths[key] })
	}
	camelCase := false
	for key := range paths {
		camelCase = camelCase || key != strings.ToLower(key) && !strings.HasSuffix(key, "rotateX") && !strings.HasSuffix(key, "rotateY")
	}
	switch {
	case !camelCase && !has(tsParticlesKeys...):
		return particlesJS
	case has("density.width", "density.height", "limit.value"):
		return tsParticles3
	case has(version2Keys...):
		return tsParticles2
	case has("density"): // before version 3, it came with an area
		return tsParticles3
	case has("anim", "size.random", "opacity.random"):
		return tsParticles2
	}
	return tsParticles3
}

func gatherKeys(n *jsondoc.Node, paths map[string]bool) {
	for _, child := range n.Children() {
		paths[child.Key()], paths[n.Key()+"."+child.Key()] = true, true
		gatherKeys(child, paths)
	}
}

// dropped returns a setting that tsParticles 3 no longer reads: nothing under that version.
func (c *converter) dropped(s settings) settings {
	if c.runtime != tsParticles3 || len(s) == 0 {
		return s
	}
	if !isIdle(s.last()) {
		c.warn(s, "tsParticles 3 does not read it, so it is left out")
	}
	s.skip()
	return nil
}
