// Package godot imports the particle nodes of Godot 3 and Godot 4 scenes
// (.tscn), CPU and GPU, 2D and 3D, and process materials alone (.tres).
//
// Scripts and shaders are never run. The scenes, resources and textures that a
// file names come from its project, and never from outside it.
package godot

import (
	"cmp"
	"path"
	"slices"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

type (
	// Options is [github.com/motefx/mote/importer.Options].
	Options = convert.Options
	// Result is [github.com/motefx/mote/importer.Result].
	Result = convert.Result
)

const maxEmitters = 256

// maxWork bounds the bytes of values that an import reads. Nodes that share a resource each read it.
const maxWork = 64 << 20

// converter holds one file's import.
type converter struct {
	*convert.Job
	project     project
	name        string
	hasFallback bool
	err         error // the first fault, after which values are read as their defaults

	work       int
	treeSize   int // nodes and properties, with every instance counted
	textures   map[*object]texture
	pixels     int      // of all textures so far
	trailNodes int      // those with a trail_divisor so far
	missing    []string // the instanced scenes that cannot be read
}

// Convert returns the effect in a scene or a process material. The file's name
// goes into errors, and names the effect.
//
// It has an emitter for each particle node, in drawing order.
func Convert(name string, data []byte, options Options) (Result, error) {
	job, err := convert.Start(name, data, options)
	if err != nil {
		return Result{}, err
	}
	c := &converter{Job: job, name: name, hasFallback: len(options.Fallback) > 0, textures: map[*object]texture{}}
	c.project = project{folder: options.Project, start: cmp.Or(options.PathInProject, convert.Base(name)), files: map[string]loaded{}}
	f, err := c.parse(name, path.Clean(c.project.start), data)
	if err != nil {
		return Result{}, err
	}
	root := c.readRoot(f)
	if c.err != nil {
		return Result{}, c.err
	}
	def := c.convertTree(root)
	if c.err != nil {
		return Result{}, c.err
	}
	return job.FinishEffect(def)
}

// fail records a fault of the whole file.
func (c *converter) fail(cause string) { c.err = cmp.Or(c.err, c.Error(0, "", cause)) }

// spend counts work, as bytes read.
func (c *converter) spend(bytes int) {
	c.work += bytes
	if c.work > maxWork && c.err == nil {
		c.fail("the settings of the scene's particle nodes are over the limit of 64 MiB, counted for each node")
	}
}

func (c *converter) convertTree(root *node) effect.Definition {
	nodes := root.drawingOrder()
	systems := c.findSystems(nodes)
	if c.err != nil {
		return effect.Definition{}
	}
	c.setAnimatedDelays(nodes, systems)
	for _, s := range systems {
		c.Scope = s.scope()
		s.convert(nodes)
		if c.err != nil {
			return effect.Definition{}
		}
	}
	linkSubEmitters(systems)
	def := effect.Definition{Dimensions: 2, Prewarm: sharePrewarm(systems)}
	for _, s := range systems {
		c.Scope = s.scope()
		s.warnOfUnread()
		def.Emitters = append(def.Emitters, s.e)
		if s.is3D {
			def.Dimensions = 3
		}
	}
	c.Scope = ""
	c.warnOfOtherNodes(nodes)
	return def
}

// findSystems returns the particle nodes. An effect is 2D or 3D, so of a scene with both it takes the more numerous.
func (c *converter) findSystems(nodes []*node) []*system {
	var flat, solid []*node
	for _, n := range nodes {
		switch kind, isParticles := particleClasses[n.class]; {
		case isParticles && kind.is3D:
			solid = append(solid, n)
		case isParticles:
			flat = append(flat, n)
		}
	}
	taken, others := flat, solid
	if len(solid) > len(flat) {
		taken, others = solid, flat
	}
	switch {
	case len(taken) == 0 && len(c.missing) > 0:
		c.fail("the scene has no particle node of its own, and " + c.missing[0])
	case len(taken) == 0:
		c.fail("the scene has no particle node")
	case len(taken) > maxEmitters:
		c.fail("the scene has " + strconv.Itoa(len(taken)) + " particle nodes, and an effect can have 256")
		return nil
	case len(others) > 0:
		c.Warn(listNames(others), "is left out, since an effect is either 2D or 3D")
	}
	var systems []*system
	names := map[string]bool{}
	for _, n := range taken {
		s := c.newSystem(n)
		s.e.Name = convert.Shorten(n.name)
		for number := 2; s.e.Name == "" || names[s.e.Name]; number++ {
			s.e.Name = convert.Shorten(n.name) + "-" + strconv.Itoa(number)
		}
		names[s.e.Name] = true
		systems = append(systems, s)
	}
	slices.SortStableFunc(systems, func(a, b *system) int { return cmp.Compare(a.order, b.order) })
	return systems
}
