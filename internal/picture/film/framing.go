package film

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	outlierShare = 0.004 // of the weight, which may leave each side of a fitted view
	outlierRoom  = 0.03  // of the view, which may be added on each side to keep it
	fitMargin    = 0.04  // of the picture, on each side

	// A 2D effect is enlarged up to 3 times, or until its largest particle has this radius in pixels.
	usualMaxZoom, enlargedRadius = 3, 64
	// leastRadius is the share of an animation's longer side that a typical particle's radius keeps.
	leastRadius = 1.0 / 400
	// An effect is thin if, when it fits one way, it fills less than 1/thin of the picture the other way.
	thin = 2.5
	// A 3D effect is cropped only if that enlarges it this many times.
	leastApproach = 3
)

// trimmed returns the bounds of the samples, without outliers that would take much room.
func (m *Measurement) trimmed() (b bounds) {
	samples := m.samples
	if len(samples) == 0 || m.framed {
		return m.all
	}
	var total float64
	for _, s := range samples {
		total += s.weight
	}
	var farthest bounds
	for side := range b {
		slices.SortFunc(samples, func(x, y sample) int { return cmp.Compare(y.bounds[side], x.bounds[side]) })
		i := 0
		for left := outlierShare*total - samples[0].weight; left > 0; left -= samples[i].weight {
			i++
		}
		b[side], farthest[side] = samples[i].bounds[side], samples[0].bounds[side]
	}
	room := outlierRoom * max(b.size())
	for side := range b {
		b[side] = min(b[side]+room, farthest[side])
	}
	return b
}

// inPlaneOfSamples returns the measurement with its bounds in the plane of the middle sample, and not of the instance.
func (m *Measurement) inPlaneOfSamples() *Measurement {
	moved := *m
	moved.samples = slices.SortedFunc(slices.Values(m.samples), func(a, b sample) int { return cmp.Compare(a.depth, b.depth) })
	moved.depth = moved.samples[len(moved.samples)/2].depth
	for i := range moved.samples {
		for side := range moved.samples[i].bounds {
			moved.samples[i].bounds[side] -= (moved.depth - m.depth) * m.slope[side/2]
		}
	}
	return &moved
}

// reachable returns a measurement and its trimmed bounds. It is m, unless the
// particles are so far behind the instance that the camera has to pass it.
func (m *Measurement) reachable() (*Measurement, bounds) {
	b := m.trimmed()
	if m.is3D() && len(m.samples) > 0 && min(b.size()) <= 0 {
		m = m.inPlaneOfSamples()
		b = m.trimmed()
	}
	return m, b
}

// Fit returns a view that the effect fills, but for a margin and a few outliers.
// One so wide that its particles would vanish is cropped instead.
// An effect that wraps around the view fills it to the edges.
func (m *Measurement) Fit(size image.Point) View { return m.fit(size, 0) }

// fit is Fit, but crops the length of a long, thin effect to give its largest particle a radius,
// as a share of the picture's longer side.
func (m *Measurement) fit(size image.Point, wanted float64) View {
	m, b := m.reachable()
	width, height := b.size()
	across, down := float64(size.X)/width, float64(size.Y)/height
	if m.framed {
		return m.centre(b, size, min(across, down))
	}
	zoom := min(across, down) * (1 - 2*fitMargin)
	if m.wraps {
		zoom = max(across, down) / (1 - fitMargin)
	}
	if len(m.samples) == 0 {
		return m.centre(b, size, zoom)
	}
	typical, largest := m.radii()
	side := float64(max(size.X, size.Y))
	legible := max(zoom, min(leastRadius*side/typical, m.natural))
	if max(across, down) > thin*min(across, down) {
		legible = max(legible, wanted*side/largest)
	}
	switch {
	case !m.is3D():
		zoom = min(legible, max(usualMaxZoom, enlargedRadius/largest))
	case legible > leastApproach*zoom && !m.wraps:
		return m.approach(size, legible)
	}
	return m.centre(b, size, zoom)
}

// approach returns a 3D view from nearer by, which holds the densest part that a zoom has room for.
func (m *Measurement) approach(size image.Point, zoom float64) View {
	part := &Measurement{slope: m.slope, depth: m.depth, samples: m.samples}
	for axis, pixels := range [...]int{size.X, size.Y} {
		part.samples = densest(part.samples, axis, float64(pixels)/zoom*(1-2*fitMargin))
	}
	part = part.inPlaneOfSamples()
	b := part.trimmed()
	width, height := b.size()
	view := part.centre(b, size, min(zoom, min(float64(size.X)/width, float64(size.Y)/height)*(1-2*fitMargin)))
	view.distance = max(view.distance, float64(size.Y)/view.Zoom/m.slope[1]/2/pixelsPerMetre) // no wider a lens than usual
	return view
}

// Fits reports whether the effect, but for a few outliers, fits a picture at a zoom.
func (m *Measurement) Fits(size image.Point, zoom float64) bool {
	width, height := m.trimmed().size()
	return m.Visible && width*zoom <= float64(size.X) && height*zoom <= float64(size.Y)
}

// radii returns the median and the largest radius of the samples.
func (m *Measurement) radii() (median, largest float64) {
	slices.SortFunc(m.samples, func(a, b sample) int { return cmp.Compare(a.radius, b.radius) })
	return m.samples[len(m.samples)/2].radius, m.samples[len(m.samples)-1].radius
}

// Centre returns a view with the effect in the middle, or its densest part if it does not fit.
func (m *Measurement) Centre(size image.Point, zoom float64) View {
	m, b := m.reachable()
	return m.centre(b, size, zoom)
}

func (m *Measurement) centre(b bounds, size image.Point, zoom float64) View {
	var origin [2]int
	samples := m.samples
	for axis, pixels := range [...]int{size.X, size.Y} {
		low, high, half := -b[2*axis], b[2*axis+1], float64(pixels)/zoom/2
		middle := (low + high) / 2
		switch {
		case m.wraps || m.framed:
			middle = 0
		case high-low > 2*half && len(samples) > 0:
			samples = densest(samples, axis, 2*half*(1-2*fitMargin))
			middle = (samples[0].at(axis) + samples[len(samples)-1].at(axis)) / 2
			// Where an end of the effect is near, it is shown with its margin.
			if first := low + half*(1-2*fitMargin); middle < first+half/2 {
				middle = first
			} else if last := high - half*(1-2*fitMargin); middle > last-half/2 {
				middle = last
			}
		case len(samples) < len(m.samples): // the other axis is cropped, so centre what is left
			slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.at(axis), b.at(axis)) })
			middle = (samples[0].at(axis) + samples[len(samples)-1].at(axis)) / 2
		}
		origin[axis] = int(math.Round((half - middle) * zoom))
	}
	return m.view(b, size, image.Pt(origin[0], origin[1]), zoom)
}

// densest sorts samples along an axis, and returns the heaviest run of them that lies within a length.
func densest(samples []sample, axis int, length float64) (best []sample) {
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.at(axis), b.at(axis)) })
	first, weight, most := 0, 0.0, -1.0
	for last, s := range samples {
		weight += s.weight
		for ; first < last && s.at(axis)-samples[first].at(axis) > length; first++ {
			weight -= samples[first].weight
		}
		if weight > most {
			best, most = samples[first:last+1], weight
		}
	}
	return best
}

// Extent returns the longer side of [Measurement.Whole] at zoom 1, before its margin.
func (m *Measurement) Extent() float64 { return max(m.all.size()) }

// Whole returns a view just large enough to cut nothing off.
func (m *Measurement) Whole(zoom float64) View {
	margin := 2
	if m.framed {
		margin = 0
	}
	width, height := m.all.size()
	if m.is3D() { // the camera stands as far back as the longer side needs
		width, height = m.Extent(), m.Extent()
	}
	var size, origin [2]int
	for axis, length := range [...]float64{width, height} {
		size[axis] = int(math.Ceil(length*zoom)) + 2*margin
		origin[axis] = int(math.Round((float64(size[axis]) + (m.all[2*axis]-m.all[2*axis+1])*zoom) / 2))
	}
	return m.view(m.all, image.Pt(size[0], size[1]), image.Pt(origin[0], origin[1]), zoom)
}

func (m *Measurement) view(b bounds, size, origin image.Point, zoom float64) View {
	view := View{Size: size, Origin: origin, Zoom: zoom, depth: m.depth / pixelsPerMetre, onScreen: m.onScreen}
	if width, height := b.size(); m.is3D() {
		view.distance = max(width/m.slope[0], height/m.slope[1], 1e-3) / 2 / pixelsPerMetre
	}
	return view
}
