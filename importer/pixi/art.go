package pixi

import (
	"slices"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
)

const (
	maxFrames = 4096 // in all of a configuration's textures and animations
	maxLooks  = 256
	maxGroups = 64
	// standInWidth is the texture that the built-in glow stands in for, in pixels.
	standInWidth = 48
)

// art is the textures that particles pick from, or else the animations.
type art struct {
	textures   []string
	ordered    bool
	animations []animation
}

type animation struct {
	frames []string
	fps    float64 // below 0, the frames span the life
	loop   bool
}

func readArt(behavior string, n *jsondoc.Node) art {
	a := art{ordered: behavior == "textureordered"}
	room := maxFrames
	frames := func(items ...*jsondoc.Node) (names []string) {
		for _, item := range items {
			name, count := item, 1.0
			if item.Is('{') {
				name, count = item.Get("texture"), max(item.Get("count").Number(1), 1)
			}
			if count > float64(room) {
				item.Fail("must not bring the frames to over 4096")
				return nil
			}
			room -= int(count)
			names = append(names, slices.Repeat([]string{name.String()}, int(count))...)
		}
		return names
	}
	var animations []*jsondoc.Node
	switch behavior {
	case "texturesingle":
		a.textures = frames(n.Get("texture"))
	case "animatedsingle":
		animations = []*jsondoc.Node{n.Get("anim")}
	case "animatedrandom":
		animations = n.Get("anims").Items()
		if len(animations) > maxLooks {
			n.Get("anims").Fail("must have at most 256 animations")
		}
	default:
		a.textures = frames(n.Get("textures").Items()...)
	}
	for _, anim := range animations {
		fps := -1.0
		if rate := anim.Get("framerate"); !rate.Is('"') || rate.Text() != "matchLife" {
			fps = rate.Number(0)
		}
		if fps == 0 {
			fps = 60
		}
		a.animations = append(a.animations, animation{frames(anim.Get("textures").Items()...), fps, anim.Get("loop").Flag()})
	}
	return a
}

// withSprites returns a copy of e for each look that particles can have, with its
// sprite, its size and its share of the births.
func (c *config) withSprites(e effect.Emitter) []effect.Emitter {
	var emitters []effect.Emitter
	add := func(pictures []convert.Picture) *effect.Emitter {
		look := e
		sprite, cell := c.Sprite("texture", convert.Padded, pictures)
		look.Sprite = sprite
		if len(pictures) == 0 {
			cell.X = standInWidth
		}
		c.resize(&look, float64(cell.X))
		emitters = append(emitters, look)
		return &emitters[len(emitters)-1]
	}
	for _, a := range c.art.animations {
		if sprite := &add(c.Pictures("texture", a.frames...)).Sprite; a.fps > 0 && sprite.Grid != [2]int{} {
			sprite.Play, sprite.FPS = effect.PlayOnce, a.fps
			if a.loop {
				sprite.Play = effect.PlayLoop
			}
		}
	}
	if len(emitters) == 0 {
		pictures := c.Pictures("texture", c.art.textures...)
		if len(pictures) <= maxLooks && slices.ContainsFunc(pictures, func(p convert.Picture) bool { return p.Image == nil }) {
			for i := range pictures {
				add(pictures[i : i+1])
			}
		} else if look := add(pictures); look.Sprite.Grid != [2]int{} {
			c.deal(look, len(pictures))
		}
	}
	looks := len(emitters)
	for len(emitters) < c.spokes() {
		emitters = append(emitters, emitters[len(emitters)%looks])
	}
	for i := range emitters {
		emitters[i].Name = "particles"
		if len(emitters) > 1 {
			emitters[i].Name += " " + strconv.Itoa(i+1)
		}
		c.emission(&emitters[i], float64(i), float64(len(emitters)))
	}
	if looks > 1 && !c.art.ordered {
		c.Warn("texture", "the "+strconv.Itoa(looks)+" to pick from each have an emitter, and take turns in place of a random pick")
	}
	return emitters
}

// deal has each particle take one of its sprite's frames.
func (c *config) deal(e *effect.Emitter, frames int) {
	switch e.Sprite.Play = effect.PlayRandom; {
	case c.art.ordered && (frames > maxGroups || c.spokes() > 1):
		c.Warn("textureOrdered", "the textures are picked at random, as there are over 64, or an emitter for each way that a wave goes")
	case c.art.ordered:
		e.Sprite.Play, e.Groups = effect.PlayGroup, &effect.Groups{Count: frames}
	}
}
