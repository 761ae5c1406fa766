package godot

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// An effect's limits on repeats, prewarming and counts.
const (
	minInterval = 0.001
	maxPrewarm  = 600
	maxAmount   = 10_000_000
)

// setTiming follows Godot's cycle: in each lifetime, every particle is born once,
// and explosiveness squeezes those births towards the cycle's start.
func (s *system) setTiming() {
	n, e := s.node, &s.e
	amount, lifetime := n.number("amount", 8), n.number("lifetime", 1)
	if amount < 1 || amount > maxAmount {
		n.get("amount").mustBe("from 1 to 10,000,000")
		amount = 1
	}
	if lifetime <= 0 {
		n.get("lifetime").mustBe("above 0")
		lifetime = 1
	}
	ratio := n.share("amount_ratio", 1)
	if ratio == 0 {
		s.Warn("amount_ratio", "is 0, as if for a script to raise; it plays at 1")
		ratio = 1
	}
	s.tempo = n.number("speed_scale", 1)
	if s.tempo <= 0 {
		s.Warn("speed_scale", "is not above 0, as if for a script to raise; it plays at 1")
		s.tempo = 1
	}
	s.amount, s.period = max(int(math.Round(amount*ratio)), 1), max(convert.Round(lifetime/s.tempo), minInterval)
	s.preprocess = clamp(n.number("preprocess", 0), 0, maxPrewarm)
	e.Lifetime = convert.Between(max(s.period*(1-s.process.share("lifetime_randomness", 0)), convert.MinLifetime), s.period)

	explosiveness, oneShot := n.share("explosiveness", 0), n.flag("one_shot", false)
	if n.number("randomness", 0) > 0 && explosiveness < 1 {
		s.Warn("randomness", "is left out: births are evenly spaced")
	}
	if fps := n.number("fixed_fps", 0); fps > 0 && fps < 24 {
		s.Warn("fixed_fps", "is left out: the particles move smoothly")
	}
	if explosiveness == 0 && !oneShot && s.amount > 1 {
		// A rate's first birth comes after one interval, and Godot's comes at once.
		e.Rate, e.Bursts = convert.Round(float64(s.amount)/s.period), []effect.Burst{{Count: 1}}
		return
	}
	e.Bursts = spreadBirths(s.amount, s.period*(1-explosiveness))
	if !oneShot {
		e.Duration, e.Loop = s.period, true
	}
}

// spreadBirths returns bursts that give count births, evenly over some seconds from time 0.
func spreadBirths(count int, seconds float64) []effect.Burst {
	times := int(min(float64(count), seconds/minInterval))
	if times <= 1 {
		return []effect.Burst{{Count: count}}
	}
	evenly := func(each, times int) effect.Burst {
		// Rounding down keeps the last birth inside the cycle.
		return effect.Burst{Count: each, Repeat: times - 1, Interval: max(math.Floor(seconds/float64(times)*1e7+1e-3)/1e7, minInterval)}
	}
	bursts := []effect.Burst{evenly(count/times, times)}
	if rest := count % times; rest > 0 {
		bursts = append(bursts, evenly(1, rest))
	}
	return bursts
}

// sharePrewarm returns the longest preprocess, which the whole effect takes. The other emitters wait for the difference.
func sharePrewarm(systems []*system) (prewarm float64) {
	for _, s := range systems {
		prewarm = max(prewarm, s.preprocess)
	}
	for _, s := range systems {
		if len(s.e.Bursts) > 0 {
			s.e.Delay = convert.Round(s.e.Delay + prewarm - s.preprocess)
		}
	}
	return prewarm
}

// setAnimatedDelays makes each one-shot node wait until the scene's animation would start it.
func (c *converter) setAnimatedDelays(nodes []*node, systems []*system) {
	const mostPlayers = 64
	players := slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return !n.is("AnimationPlayer") })
	for _, player := range players[:min(len(players), mostPlayers)] {
		root, animation := player.parent, mainAnimation(player)
		if player.get("root_node") != nil {
			root = player.find(player.text("root_node"))
		}
		for i := 0; c.err == nil && animation.get("tracks/"+strconv.Itoa(i)+"/path") != nil; i++ {
			track := "tracks/" + strconv.Itoa(i) + "/"
			place, ok := strings.CutSuffix(animation.text(track+"path"), ":emitting")
			keys := animation.get(track + "keys")
			if !ok || keys == nil || !animation.flag(track+"enabled", true) {
				continue
			}
			target := root.find(place)
			if k := slices.IndexFunc(systems, func(s *system) bool { return s.node == target }); k >= 0 && target.flag("one_shot", false) {
				systems[k].e.Delay = firstTrue(keys)
			}
		}
	}
}

// mainAnimation returns the animation that a player starts with, or its only one, or nil.
func mainAnimation(player *node) *object {
	all := map[string]*property{}
	addLibrary := func(prefix string, p *property) {
		if p.c.err != nil {
			return
		}
		if data := p.loadedResource().get("_data"); data != nil {
			for name, value := range data.Members() {
				all[strings.TrimPrefix(prefix+"/"+name, "/")] = data.part(value)
			}
		}
	}
	for _, p := range player.sortedProperties() {
		switch group, name, _ := strings.Cut(p.Key, "/"); {
		case p.IsNull():
		case group == "anims":
			all[name] = p
		case p.Key == "libraries":
			for name, value := range p.Members() {
				addLibrary(name, p.part(value))
			}
		case group == "libraries":
			addLibrary(name, p)
		}
	}
	delete(all, "RESET")
	for name, p := range all {
		if name == player.text("autoplay") || len(all) == 1 {
			return p.loadedResource()
		}
	}
	return nil
}

// firstTrue returns the time of a track's first key whose value is true, or 0.
func firstTrue(keys *property) float64 {
	times, i := keys.part(keys.Member("times")).numbers(1<<16), 0
	for value := range keys.Member("values").Items() {
		if value.Text == "true" && i < len(times) {
			return max(times[i], 0)
		}
		i++
	}
	return 0
}
