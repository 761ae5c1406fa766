package pixi

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
	"github.com/motefx/mote/internal/csscolor"
)

// maxEntries bounds a value list.
const maxEntries = 1024

// ease warps a particle's age: equal slices of 0 to 1, each a quadratic Bézier
// curve given by its start, control and end. With none, it changes nothing.
type ease [][3]float64

func readEase(n *jsondoc.Node) ease {
	var e ease
	for _, s := range n.Items() {
		e = append(e, [3]float64{s.Get("s").Number(0), s.Get("cp").Number(0), s.Get("e").Number(0)})
	}
	return e
}

func (e ease) at(t float64) float64 {
	if len(e) == 0 {
		return t
	}
	place := min(max(t, 0), 1) * float64(len(e))
	i := min(int(place), len(e)-1)
	start, control, end, u := e[i][0], e[i][1], e[i][2], place-float64(i)
	return start + u*(2*(1-u)*(control-start)+u*(end-start))
}

// track is a value over a particle's life. A number is its first channel.
type track struct {
	times    []float64
	channels [3][]float64
	stepped  bool
	eases    [2]ease // the emitter's, and then the list's own
}

func (k *track) add(t float64, value [3]float64) {
	if len(k.times) > 0 {
		t = max(t, k.times[len(k.times)-1])
	}
	k.times = append(k.times, t)
	for c, v := range value {
		k.channels[c] = append(k.channels[c], v)
	}
}

func steady(value [3]float64) track {
	var k track
	k.add(0, value)
	return k
}

// readTrack reads a value list, or the {start, end} of old versions.
func (c *config) readTrack(n *jsondoc.Node, absent [3]float64, value func(*jsondoc.Node) [3]float64) track {
	k := track{eases: [2]ease{c.ease, readEase(n.Get("ease"))}, stepped: n.Get("isStepped").Flag()}
	if start, end := n.Get("start"), n.Get("end"); start != nil || end != nil {
		if k.add(0, value(start)); end != nil {
			k.add(1, value(end))
		}
	}
	entries := n.Get("list").Items()
	if len(entries) > maxEntries {
		n.Get("list").Fail("must have at most 1024 entries")
		entries = nil
	}
	for _, entry := range entries {
		k.add(entry.Get("time").Number(0), value(entry.Get("value")))
	}
	if len(k.times) == 0 {
		return steady(absent)
	}
	// The runtime reads a list whose second entry is at the end as a plain line from 0 to 1.
	if len(k.times) > 1 && k.times[1] >= 1 {
		k.times, k.stepped = []float64{0, 1}, false
	}
	return k
}

func readNumber(n *jsondoc.Node) [3]float64 { return [3]float64{n.Number(0)} }

var white = [3]float64{1, 1, 1}

// readColor reads RRGGBB in hex, after an optional prefix and an unused alpha,
// or the number that JavaScript makes of 0xRRGGBB, or any other CSS colour.
func readColor(n *jsondoc.Node) [3]float64 {
	if n == nil {
		return white
	}
	text, base := strings.TrimSpace(n.Text()), 10
	if !n.Is('0') {
		text, base = strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(text), "#"), "0x"), 16
		if len(text) == 3 {
			text = string([]byte{text[0], text[0], text[1], text[1], text[2], text[2]})
		}
	}
	rgb, err := strconv.ParseUint(text, base, 32)
	if err != nil || (base == 16 && len(text) != 6 && len(text) != 8) {
		c, ok := csscolor.Parse(n.Text())
		if !ok {
			n.Fail(`must be a colour such as "ff8000"`)
		}
		rgb = uint64(c.R)<<16 | uint64(c.G)<<8 | uint64(c.B)
	}
	return [3]float64{float64(rgb>>16&255) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255}
}

func (k track) channel(c int, t float64) float64 {
	t = k.eases[1].at(k.eases[0].at(t))
	values := k.channels[c]
	switch {
	case k.stepped:
		next, _ := slices.BinarySearch(k.times, t)
		return values[max(next-1, 0)]
	case len(k.times) == 2 && k.times[0] == 0 && k.times[1] == 1:
		return values[0] + (values[1]-values[0])*t // an ease that overshoots takes it past its ends
	}
	return convert.Interpolate(k.times, values, t)
}

func (k track) at(t float64) float64 { return k.channel(0, t) }

// bends returns the times that a curve needs in order to follow the track.
func (k track) bends() []float64 {
	if len(k.eases[0])+len(k.eases[1]) > 0 {
		return convert.Smooth()
	}
	return k.times
}

// peak returns the track's value that is farthest from 0.
func (k track) peak() float64 { return convert.Peak(k.bends(), k.at) }

func (k track) lowest() float64 {
	return convert.Peak(k.bends(), func(t float64) float64 { return math.Min(k.at(t), 0) })
}
