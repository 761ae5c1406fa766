package shader

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/shader/glsl"
)

// Until the columns are laid out, a shader names them as @age, and their values after the step as next@age.
// @@position stands for a vector of the columns position.x, position.y and in 3D position.z.
var (
	columnName = regexp.MustCompile(`(next)?@([a-z][a-zA-Z]*(?:\.[a-z0-9]+)*)`)
	vectorName = regexp.MustCompile(`@@([a-z]+(?:\.[a-z0-9]+)*)`)
)

// wordColumns hold integers.
var wordColumns = []string{"key", "tint", "shade", "owner", "out.color", "out.frame"}

func isWordColumn(name string) bool { return slices.Contains(wordColumns, name) }

// storedColumn returns the node that reads a column as the last step left it.
func storedColumn(g *glsl.Graph, name string) *glsl.Node {
	if isWordColumn(name) {
		return g.Text(glsl.Uint, "@"+name)
	}
	return g.Text(glsl.Float, "@"+name)
}

func newMemory(initial func(name string) *glsl.Node) *glsl.Memory {
	return &glsl.Memory{Columns: map[string]*glsl.Node{}, Initial: initial, IsWord: isWordColumn}
}

func (p *pool) columnName(c lane.Col) string { return p.Columns[c/lane.Pitch].Name }

// axes returns the names of the world's axes.
func (c *compiler) axes() []string {
	if c.is3D {
		return []string{"x", "y", "z"}
	}
	return []string{"x", "y"}
}

func (c *compiler) vectorType() string { return fmt.Sprint("vec", len(c.axes())) }

// spellVectors replaces each name of a vector with its columns.
func (c *compiler) spellVectors(text string) string {
	return vectorName.ReplaceAllString(text, c.vectorType()+"(@$1."+strings.Join(c.axes(), ",@$1.")+")")
}

// columnSet is the columns that some shader reads. A particle has no others.
type columnSet map[string]bool

func (s columnSet) addFrom(text string) {
	for _, match := range columnName.FindAllStringSubmatch(text, -1) {
		s[match[2]] = true
	}
}

// ordered returns the columns as they lie in a particle, with the integers first.
func (s columnSet) ordered() []string {
	rank := func(name string) int { return -slices.Index(wordColumns, name) }
	return slices.SortedFunc(maps.Keys(s), func(a, b string) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a, b)) })
}

// maxLayers is the most textures that every device can write at once.
const maxLayers = 4

// shape returns the texels that a particle takes in each layer of its buffer, and the layers.
func (s columnSet) shape() (texels, layers int) {
	vectors := (len(s) + 3) / 4
	texels = (vectors + maxLayers - 1) / maxLayers
	return texels, (vectors + texels - 1) / texels
}

// wordSwizzle returns the components of a particle's first vector that hold integers.
func (s columnSet) wordSwizzle() string {
	return "xyzw"[:len(slices.DeleteFunc(s.ordered(), func(name string) bool { return !isWordColumn(name) }))]
}

// layOut replaces each name of a column with its place.
func (s columnSet) layOut(text string) string {
	order := s.ordered()
	return columnName.ReplaceAllStringFunc(text, func(found string) string {
		array, name, _ := strings.Cut(found, "@")
		i := slices.Index(order, name)
		if isWordColumn(name) {
			return fmt.Sprintf("words.%c", "xyzw"[i])
		}
		return fmt.Sprintf("%s[%d].%c", cmp.Or(array, "columns"), i/4, "xyzw"[i%4])
	})
}
