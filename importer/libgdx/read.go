package libgdx

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// maxPoints bounds a timeline. The editor's chart is a few hundred pixels wide.
const maxPoints = 1024

// source is one emitter as libGDX holds it: y up, angles anticlockwise, times in milliseconds.
type source struct {
	*convert.Job

	delay, duration           effect.Range
	minCount, maxCount        float64
	rate, life, lifeOffset    scaled
	xOffset, yOffset          effect.Range
	shape, side               string
	edges                     bool
	spawnWidth, spawnHeight   scaled
	xScale, yScale            scaled
	velocity, angle, rotation scaled
	wind, gravity, opacity    scaled
	tintTimes                 []float64
	tint                      [3][]float64 // red, green and blue at each time
	attached, continuous      bool
	aligned, additive         bool
	premultiplied             bool
	spriteMode                string
	images                    []string
}

func (b *block) read() (*source, error) {
	s := &source{Job: b.Job}
	s.delay, s.duration = b.ranged("Delay"), b.ranged("Duration")
	count := b.section("Count")
	s.minCount, s.maxCount = b.number(count, "min"), b.number(count, "max")
	s.rate, s.life, s.lifeOffset = b.scaled("Emission"), b.scaled("Life"), b.scaled("Life Offset")
	s.xOffset, s.yOffset = b.ranged("X Offset"), b.ranged("Y Offset")

	shape := b.section("Spawn Shape")
	s.shape = b.choice(shape, "shape", "point", "line", "square", "ellipse")
	s.edges, s.side = b.flag(shape, "edges"), b.choice(shape, "side", "both", "top", "bottom")
	s.spawnWidth, s.spawnHeight = b.scaled("Spawn Width"), b.scaled("Spawn Height")

	if b.find("Scale") != nil {
		s.xScale = b.scaled("Scale")
	} else {
		s.xScale, s.yScale = b.scaled("X Scale"), b.scaled("Y Scale")
	}
	s.velocity, s.angle, s.rotation = b.scaled("Velocity"), b.scaled("Angle"), b.scaled("Rotation")
	s.wind, s.gravity = b.scaled("Wind"), b.scaled("Gravity")
	b.tint(s)
	s.opacity = b.scaled("Transparency")
	s.opacity.relative = false

	options := b.section("Options")
	s.attached, s.continuous = b.flag(options, "attached"), b.flag(options, "continuous")
	s.aligned, s.additive = b.flag(options, "aligned"), b.flag(options, "additive")
	s.premultiplied = b.flag(options, "premultipliedAlpha")
	s.spriteMode = b.choice(options, "spriteMode", "single", "random", "animated")
	if b.flag(options, "behind") {
		b.Warn("behind", "is a hint to the game, which libGDX does not act on; give the emitter a layer if your game did")
	}
	if b.find("Image Paths") == nil && b.find("Image Path") == nil {
		b.section("Image Path") // a file that ends before it was cut short
	}
	s.images = b.images
	b.warnUnread()
	return s, b.err
}

func (b *block) warnUnread() {
	for _, s := range b.sections {
		if !s.read {
			b.Unknown("- " + s.title + " -")
			continue
		}
		for _, key := range slices.Sorted(maps.Keys(s.fields)) {
			if f := s.fields[key]; !f.read {
				b.Unknown(s.title + " " + f.key)
			}
		}
	}
}

func (b *block) fail(line int, field, cause string) {
	if b.err == nil {
		b.err = b.Error(line, field, cause)
	}
}

func (b *block) find(title string) *section {
	for _, s := range b.sections {
		if strings.EqualFold(s.title, title) {
			s.read = true
			return s
		}
	}
	return nil
}

// section returns a section that every emitter has.
func (b *block) section(title string) *section {
	if s := b.find(title); s != nil {
		return s
	}
	b.fail(b.line, "", "emitter "+convert.Quote(b.name)+` has no "- `+title+` -" section`)
	return &section{}
}

// take returns a field, or nil.
func (s *section) take(key string) *field {
	f := s.fields[strings.ToLower(key)]
	if f != nil {
		f.read = true
	}
	return f
}

// markRead marks as read the fields that libGDX writes and never uses.
func (s *section) markRead() {
	for _, f := range s.fields {
		f.read = true
	}
}

func (b *block) number(s *section, key string) float64 {
	f := s.take(key)
	if f == nil {
		b.fail(s.line, s.title, key+" is missing")
		return 0
	}
	v, err := b.Number(f.line, s.title+" "+key, f.value)
	if b.err == nil {
		b.err = err
	}
	return v
}

// choice returns which of the names a field holds. A missing field holds the first.
func (b *block) choice(s *section, key string, names ...string) string {
	f := s.take(key)
	if f == nil {
		return names[0]
	}
	value := strings.ToLower(f.value)
	if !slices.Contains(names, value) {
		b.fail(f.line, s.title+" "+key, "must be one of "+strings.Join(names, ", ")+", got "+convert.Quote(f.value))
	}
	return value
}

func (b *block) flag(s *section, key string) bool { return b.choice(s, key, "false", "true") == "true" }

func (b *block) active(s *section) bool { return b.choice(s, "active", "true", "false") == "true" }

// list reads nameCount, and then name0, name1 and so on.
func (b *block) list(s *section, name string, most int) []float64 {
	count := b.number(s, name+"Count")
	if count < 1 || count > float64(most) {
		b.fail(s.line, s.title, name+"Count must be from 1 to "+strconv.Itoa(most)+", got "+convert.Format(count))
		return []float64{0}
	}
	values := make([]float64, int(count))
	for i := range values {
		values[i] = b.number(s, name+strconv.Itoa(i))
	}
	return values
}

// timeline reads the times of values that come in groups of a size.
func (b *block) timeline(s *section, values []float64, group int) []float64 {
	times := b.list(s, "timeline", maxPoints)
	if len(values) < group*len(times) {
		b.fail(s.line, s.title, "the timeline has more points than there are values")
	}
	// libGDX takes the first point that is later than now, so one out of order acts at once.
	for i := 1; i < len(times); i++ {
		times[i] = max(times[i], times[i-1])
	}
	return times
}

// ranged reads a section of which only the low range counts.
func (b *block) ranged(title string) effect.Range {
	s := b.section(title)
	defer s.markRead()
	if !b.active(s) {
		return effect.Range{}
	}
	return convert.Between(b.number(s, "lowMin"), b.number(s, "lowMax"))
}

func (b *block) scaled(title string) scaled {
	s := b.section(title)
	v := scaled{title: title, times: []float64{0}, scaling: []float64{1}}
	v.active = b.active(s)
	if !v.active {
		s.markRead()
		return v
	}
	v.low = convert.Between(b.number(s, "lowMin"), b.number(s, "lowMax"))
	v.high = convert.Between(b.number(s, "highMin"), b.number(s, "highMax"))
	v.relative, v.independent = b.flag(s, "relative"), b.flag(s, "independent")
	v.scaling = b.list(s, "scaling", maxPoints)
	v.times = b.timeline(s, v.scaling, 1)
	v.scaling = v.scaling[:min(len(v.scaling), len(v.times))]
	return v
}

func (b *block) tint(src *source) {
	s := b.section("Tint")
	colors := b.list(s, "colors", 3*maxPoints)
	src.tintTimes = b.timeline(s, colors, 3)
	for i, v := range colors {
		src.tint[i%3] = append(src.tint[i%3], v)
	}
}
