package godot

import (
	"errors"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/tscn"
)

// These bound a scene once its instances are unfolded.
const (
	maxTreeSize  = 500_000
	maxTreeDepth = 256
)

// node is one of a scene's nodes. Its class is empty if it comes from a scene that cannot be read.
type node struct {
	*object
	name     string
	parent   *node
	children []*node
	byName   map[string]*node
	// material is the process material of the node that stands in for one in a file that has only that.
	material *object
}

// readRoot returns a scene's tree, or a node that plays a process material.
func (c *converter) readRoot(f *file) *node {
	if f.isScene {
		c.project.files[f.path] = loaded{file: f}
		return c.instantiate(f, 0)
	}
	if !f.main.is(processClasses...) {
		c.fail("the resource is a " + convert.Quote(f.main.class) + ", and not a ParticleProcessMaterial or a ParticlesMaterial")
		return nil
	}
	class := "GPUParticles3D"
	if f.main.flag(disableZ, false) {
		class = "GPUParticles2D"
	}
	c.Warn("amount, lifetime", "a process material has none: it plays as a new "+class+" does, with 8 particles that live for a second")
	return &node{object: c.newObject(f, class, nil), name: convert.Stem(c.name), material: f.main}
}

// instantiate builds a scene's tree, with the scenes that it instances or inherits.
func (c *converter) instantiate(f *file, depth int) *node {
	f.beingInstanced = true
	defer func() { f.beingInstanced = false }()
	var root *node
	for _, section := range f.nodes {
		c.treeSize += 1 + len(section.Properties)
		name, place := section.Attribute("name").Name(), section.Attribute("parent")
		steps := strings.Count(place.Text, "/")
		c.treeSize += steps
		switch {
		case c.treeSize > maxTreeSize:
			c.fail("with its instances, the scene is over the limit of 500,000 nodes and properties")
		case depth+steps > maxTreeDepth:
			c.fail("the scene's nodes are nested more than 256 deep")
		case c.err == nil && place.IsNull() != (root == nil):
			c.err = f.error(section.Line, "parent", "every node but the first must have one")
		}
		if c.err != nil {
			return c.unknownNode(f)
		}
		if root == nil {
			root = c.createNode(f, section, depth+1)
			root.name = name
			root.set(f, section.Properties)
			continue
		}
		parent := root.reach(f, place.Name())
		n := parent.byName[name]
		if n == nil || !section.Attribute("type").IsNull() || !section.Attribute("instance").IsNull() {
			n = c.createNode(f, section, depth+steps+1)
			parent.add(name, n)
		}
		n.set(f, section.Properties)
	}
	return root
}

func (c *converter) unknownNode(f *file) *node { return &node{object: c.newObject(f, "", nil)} }

func (c *converter) createNode(f *file, section *tscn.Section, depth int) *node {
	written, instance := section.Attribute("instance_placeholder").Name(), section.Attribute("instance")
	if !instance.IsNull() {
		if scene := (&property{Entry: tscn.Entry{Key: "instance", Value: instance}, c: c, file: f}).resource(); scene != nil {
			written = scene.path
		}
	}
	if written == "" {
		return &node{object: c.newObject(f, section.Attribute("type").Name(), nil)}
	}
	scene, err := c.load(f, written)
	switch {
	case err != nil:
	case !scene.isScene:
		err = errors.New("it is not a scene")
	case scene.beingInstanced:
		err = errors.New("it is an instance of itself")
	default:
		return c.instantiate(scene, depth)
	}
	cause := "the scene " + unreadable(written, err)
	c.missing = append(c.missing, cause)
	c.Warn("instance", cause+"; it is left out")
	return c.unknownNode(f)
}

func (n *node) add(name string, child *node) {
	if n.byName == nil {
		n.byName = map[string]*node{}
	}
	child.name, child.parent = name, n
	n.children, n.byName[name] = append(n.children, child), child
}

// reach returns the node at a path, and makes up those on the way that belong to a scene that cannot be read.
func (n *node) reach(f *file, place string) *node {
	for name := range strings.SplitSeq(place, "/") {
		if name == "." || name == "" {
			continue
		}
		if n.byName[name] == nil {
			n.add(name, n.c.unknownNode(f))
		}
		n = n.byName[name]
	}
	return n
}

// find returns the node at a NodePath, or nil.
func (n *node) find(place string) *node {
	for name := range strings.SplitSeq(place, "/") {
		switch {
		case n == nil || name == "." || name == "":
		case name == "..":
			n = n.parent
		default:
			n = n.byName[name]
		}
	}
	return n
}

// drawingOrder returns a node and all below it, as Godot draws those of equal z_index.
func (n *node) drawingOrder() []*node {
	var list []*node
	var visit func(*node)
	visitChildren := func(n *node, behind bool) {
		for _, child := range n.children {
			if child.flag("show_behind_parent", false) == behind {
				visit(child)
			}
		}
	}
	visit = func(n *node) {
		visitChildren(n, true)
		list = append(list, n)
		visitChildren(n, false)
	}
	visit(n)
	return list
}

// spatialParent returns the node whose transform and colour this one inherits, or nil.
func (n *node) spatialParent() *node {
	if n.parent == nil || n.flag("top_level", false) ||
		n.parent.is("Node", "CanvasLayer", "ParallaxBackground", "Viewport", "SubViewport", "Window", "Timer", "AnimationPlayer", "WorldEnvironment") {
		return nil
	}
	return n.parent
}

// zIndex returns the layer that a 2D node is drawn in.
func (n *node) zIndex() int {
	z := n.integer("z_index", 0)
	if parent := n.spatialParent(); n.flag("z_as_relative", true) && parent != nil {
		z += parent.zIndex()
	}
	return z
}
