package effect

import (
	"slices"
	"strconv"
)

// effectRules checks the names by which emitters refer to parameters and to each other.
func effectRules(c *checker, p any) {
	def := p.(*Definition)
	if len(def.Emitters) > maxEmitters {
		return
	}
	g := emitterGraph{checker: c, emitters: def.Emitters, state: make([]visit, len(def.Emitters))}
	for i := range def.Emitters {
		name := def.Emitters[i].Name
		if name == "" {
			name = strconv.Itoa(i)
		}
		if first := slices.Index(g.names, name); first >= 0 {
			c.conflict(emitterPath(i, "name"), quote(name)+" is already the name of "+itemPath("emitters", first))
		}
		g.names = append(g.names, name)
	}
	var parameters []string
	for _, parameter := range def.Parameters {
		parameters = append(parameters, parameter.Name)
	}
	for i := range def.Emitters {
		g.children(i, nil)
		by := &def.Emitters[i].ScaleBy
		for _, use := range [...][2]string{{"rate", by.Rate}, {"size", by.Size}, {"speed", by.Speed}} {
			if name := use[1]; name != "" && !c.full() && !slices.Contains(parameters, name) {
				c.conflict(emitterPath(i, "scaleBy."+use[0]), quote(name)+` is not one of the effect's "parameters"`+suggest(name, parameters), "parameters")
			}
		}
	}
	for i := range def.Emitters {
		g.calm(i)
	}
}

func emitterPath(i int, rest string) string { return itemPath("emitters", i) + "." + rest }

// emitterGraph is the graph of an effect's emitters and their children.
type emitterGraph struct {
	*checker
	emitters []Emitter
	names    []string
	state    []visit
}

type visit struct{ started, finished, isChild bool }

// find returns the index of the emitter that the field at path names, or -1.
func (g *emitterGraph) find(name, path string) int {
	i := slices.Index(g.names, name)
	if i < 0 && !g.full() && !g.failed(path) {
		g.conflict(path, "no emitter is called "+quote(name)+suggest(name, g.names))
	}
	return i
}

// children checks emitter i's descendants, depth first. The ancestors are the
// names on the way to it.
func (g *emitterGraph) children(i int, ancestors []string) {
	if g.state[i].started {
		return
	}
	g.state[i].started = true
	ancestors = append(ancestors, g.names[i])
	parent := &g.emitters[i]
	for k, child := range parent.Children {
		if g.full() {
			return
		}
		path := emitterPath(i, itemPath("children", k)+".emitter")
		j := g.find(child.Emitter, path)
		if j < 0 {
			continue
		}
		g.state[j].isChild = true
		if g.emitters[j].BornAt != BornAtInstance {
			g.conflict(path, quote(child.Emitter)+` has "bornAt", but a child is born at its parent`, emitterPath(j, "bornAt"))
		}
		if g.state[j].started && !g.state[j].finished {
			cycle := ""
			for _, name := range ancestors[slices.Index(ancestors, child.Emitter):] {
				cycle += quote(name) + " -> "
			}
			g.conflict(path, "makes a cycle: "+cycle+quote(child.Emitter))
		} else if space := g.emitters[j].Space; space != parent.Space {
			g.conflict(path, "a child must have its parent's space, "+quote(string(parent.Space))+", but "+
				quote(child.Emitter)+" has "+quote(string(space)), emitterPath(i, "space"), emitterPath(j, "space"))
		}
		g.children(j, ancestors)
	}
	g.state[i].finished = true
}

// calm checks the emitter that stands in for emitter i under reduced motion.
func (g *emitterGraph) calm(i int) {
	calm := g.emitters[i].Calm
	if calm == nil || calm.Emitter == "" {
		return
	}
	path := emitterPath(i, "calm.emitter")
	switch j := g.find(calm.Emitter, path); {
	case j < 0:
	case j == i:
		g.conflict(path, "must name another emitter")
	case g.state[j].isChild:
		g.conflict(path, quote(calm.Emitter)+" is a child, so it cannot also be a calm emitter")
	case g.emitters[j].Calm != nil && g.emitters[j].Calm.Emitter != "":
		g.conflict(path, quote(calm.Emitter)+" has a calm emitter of its own")
	}
}
