package effect

import (
	"strconv"
	"unicode/utf8"
)

// The rules that tie the fields of one object together. A field that a rule
// reads may itself be wrong, and already reported.

func emitterRules(c *checker, p any) {
	e := p.(*Emitter)
	if e.Duration == 0 {
		const cause = `needs a "duration" above 0`
		if e.Loop {
			c.conflict("loop", cause, "duration")
		}
		if len(e.RateOverTime.Keys) > 0 {
			c.conflict("rateOverTime", cause, "duration")
		}
		if len(e.LifetimeOverTime.Keys) > 0 {
			c.conflict("lifetimeOverTime", cause, "duration")
		}
	} else {
		if e.Loop && e.Duration < minPeriod {
			c.conflict("duration", tooBrief("loop", e.Duration))
		}
		for i, burst := range e.Bursts {
			if burst.Time > e.Duration {
				c.conflict(itemPath("bursts", i)+".time", `must be no later than "duration", which is `+
					formatNumber(e.Duration)+", got "+formatNumber(burst.Time), "duration")
			}
		}
	}
	if e.MaxParticles > 0 && e.MinParticles > e.MaxParticles {
		c.conflict("minParticles", notAbove("maxParticles", float64(e.MaxParticles), float64(e.MinParticles)), "maxParticles")
	}
	if e.Targets != nil && e.Targets.Sources != nil {
		strengthRules(c, e.Targets.Sources.Strength, e.Groups)
	}
}

func tooBrief(verb string, period float64) string {
	return "must be at least " + formatNumber(minPeriod) + " seconds to " + verb + ", got " + formatNumber(period)
}

func notAbove(other string, limit, v float64) string {
	return "must be at most " + quote(other) + ", which is " + formatNumber(limit) + ", got " + formatNumber(v)
}

func strengthRules(c *checker, table [][]float64, groups *Groups) {
	size := 1
	if groups != nil && len(table) > 1 {
		size = groups.Count
	}
	square := len(table) == size
	for _, row := range table {
		square = square && len(row) == size
	}
	if square {
		return
	}
	cause := `must be one number, since the emitter has no "groups"`
	if groups != nil {
		count := strconv.Itoa(groups.Count)
		cause = "must be one number, or " + count + " rows of " + count + ` to match "groups"`
	}
	c.conflict("targets.sources.strength", cause, "groups")
}

func burstRules(c *checker, p any) {
	if b := p.(*Burst); b.Repeat != 0 && b.Interval < minPeriod {
		c.conflict("interval", tooBrief("repeat", b.Interval), "repeat")
	}
}

func groupsRules(c *checker, p any) {
	if g := p.(*Groups); len(g.Colors) > 0 && len(g.Colors) != g.Count {
		c.conflict("colors", "must have a colour for each of the "+strconv.Itoa(g.Count)+" groups, got "+strconv.Itoa(len(g.Colors)), "count")
	}
}

func shapeRules(c *checker, p any) {
	switch s := p.(*Shape); {
	case s.InnerRadius > s.Radius:
		c.conflict("innerRadius", notAbove("radius", s.Radius, s.InnerRadius), "radius", "type")
	case s.Type == ShapePolyline && len(s.Points.List) < 2:
		c.conflict("points", "must be a list of at least 2 corners")
	case s.Type == ShapePoints && len(s.Points.List) == 0 && s.Points.Image == "" && s.Points.Text == "":
		c.conflict("points", "must not be empty")
	}
}

// onlyOne returns the name whose entry in given is set: none if no entry is,
// and "" if several are.
func onlyOne(names [4]string, given [4]bool, none string) string {
	found, count := none, 0
	for i, set := range given {
		if set {
			found = names[i]
			count++
		}
	}
	if count > 1 {
		return ""
	}
	return found
}

func pointsSource(p any) string {
	v := p.(*Points)
	return onlyOne([4]string{"list", "image", "text"}, [4]bool{len(v.List) > 0, v.Image != "", v.Text != ""}, "list")
}

func pointsRules(c *checker, p any) {
	if pointsSource(p) == "" {
		c.fail(`must have only one of "list", "image" and "text"`)
	}
}

func spriteSource(p any) string {
	s := p.(*Sprite)
	return onlyOne([4]string{"builtin", "image", "name", "glyphs"}, [4]bool{s.Builtin != "", s.Image != "", s.Name != "", s.Glyphs != ""}, "")
}

func spriteRules(c *checker, p any) {
	s := p.(*Sprite)
	frames := 1
	switch source := spriteSource(p); {
	case source == "":
		if s.Builtin+s.Image+s.Name+s.Glyphs != "" || !c.failed("") {
			c.fail(`must have exactly one of "builtin", "image", "name" and "glyphs"`)
		}
		return
	case source == "builtin":
		frames = builtinFrames(s.Builtin)
	case source == "glyphs":
		frames = utf8.RuneCountInString(s.Glyphs)
	case s.Grid != [2]int{}:
		frames = s.Grid[0] * s.Grid[1]
		switch {
		case len(s.Regions) > 0:
			c.conflict("grid", `cannot be given together with "regions"`)
		case frames == 0:
			c.conflict("grid", "must have at least 1 column and 1 row")
		case frames > maxFrames:
			c.conflict("grid", "has more than the limit of "+strconv.Itoa(maxFrames)+" frames")
		}
	case len(s.Regions) > 0:
		frames = len(s.Regions)
	}
	for i, frame := range s.Frames {
		if frame >= frames {
			c.conflict(itemPath("frames", i), "must be below the sprite's frame count of "+strconv.Itoa(frames)+
				", got "+strconv.Itoa(frame), "builtin", "grid", "regions")
			return
		}
	}
}

func regionRules(c *checker, p any) {
	if r := p.(*Region); r.X+r.Width > maxImageSide || r.Y+r.Height > maxImageSide {
		c.conflict("", "reaches past the limit of "+strconv.Itoa(maxImageSide)+" pixels a side of an image")
	}
}

func curveRules(c *checker, p any) {
	orphaned := false
	switch v := p.(type) {
	case *Curve:
		orphaned = len(v.Keys) == 0 && (len(v.Or) > 0 || v.Ease != EaseLinear)
	case *Gradient:
		orphaned = len(v.Keys) == 0 && (len(v.Or) > 0 || v.Ease != EaseLinear)
	}
	if orphaned {
		c.conflict("keys", `must not be empty where there is an "or" or an "ease"`)
	}
}
