package film

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	strayShare  = 0.004     // of the visible, which may leave each side of a fitted shot
	strayRoom   = 0.03      // of the shot, which may be added on each side to keep them
	fitMargin   = 0.04      // of the picture, on each side
	maxFitZoom  = 3         // in 2D, beyond which sprites blur
	leastRadius = 1.0 / 400 // of the picture, for a typical particle
)

// bulk returns the reach of the marks, without strays that would cost much room.
func bulk(marks []mark) (r reach) {
	var total float64
	for _, m := range marks {
		total += m.weight
	}
	var farthest reach
	for side := range r {
		slices.SortFunc(marks, func(a, b mark) int { return cmp.Compare(b.reach[side], a.reach[side]) })
		i := 0
		for left := strayShare*total - marks[0].weight; left > 0; left -= marks[i].weight {
			i++
		}
		r[side], farthest[side] = marks[i].reach[side], marks[0].reach[side]
	}
	room := strayRoom * max(r.size())
	for side := range r {
		r[side] = min(r[side]+room, farthest[side])
	}
	return r
}

// Fit returns a shot that the effect fills, but for a margin and a few strays.
// One so wide that its particles would vanish is cropped instead.
// An effect that wraps around the view fills it to the edges.
func (s *Survey) Fit(size image.Point) Shot {
	width, height := s.bulk.size()
	across, down := float64(size.X)/width, float64(size.Y)/height
	zoom := min(across, down) * (1 - 2*fitMargin)
	if s.wraps {
		zoom = max(across, down) / (1 - fitMargin)
	}
	if s.slope[0] == 0 {
		zoom = min(max(zoom, min(s.legibleZoom(size), 1)), maxFitZoom)
	}
	return s.Centre(size, zoom)
}

// legibleZoom returns the least zoom at which a typical particle can be made out.
func (s *Survey) legibleZoom(size image.Point) float64 {
	if len(s.marks) == 0 {
		return 0
	}
	slices.SortFunc(s.marks, func(a, b mark) int { return cmp.Compare(a.radius, b.radius) })
	return leastRadius * float64(max(size.X, size.Y)) / s.marks[len(s.marks)/2].radius
}

// Centre returns a shot with the effect in the middle, or its densest part if it does not fit.
func (s *Survey) Centre(size image.Point, zoom float64) Shot {
	var origin [2]int
	marks := s.marks
	for axis, pixels := range [...]int{size.X, size.Y} {
		low, high, half := -s.bulk[2*axis], s.bulk[2*axis+1], float64(pixels)/zoom/2
		middle := (low + high) / 2
		switch {
		case s.wraps:
			middle = 0
		case high-low > 2*half && len(marks) > 0:
			marks = densest(marks, axis, 2*half)
			middle = min(max(marks[len(marks)/2].at(axis), low+half), high-half)
		}
		origin[axis] = int(math.Round((half - middle) * zoom))
	}
	return s.shot(s.bulk, size, image.Pt(origin[0], origin[1]), zoom)
}

// densest sorts marks along an axis, and returns the heaviest run of them that lies within a length.
func densest(marks []mark, axis int, length float64) (best []mark) {
	slices.SortFunc(marks, func(a, b mark) int { return cmp.Compare(a.at(axis), b.at(axis)) })
	first, weight, most := 0, 0.0, -1.0
	for last, m := range marks {
		for weight += m.weight; m.at(axis)-marks[first].at(axis) > length; first++ {
			weight -= marks[first].weight
		}
		if weight > most {
			best, most = marks[first:last+1], weight
		}
	}
	return best
}

// Extent returns the longer side of [Survey.Whole] at zoom 1, before its margin.
func (s *Survey) Extent() float64 { return max(s.all.size()) }

// Whole returns a shot just large enough to cut nothing off.
func (s *Survey) Whole(zoom float64) Shot {
	const margin = 2
	width, height := s.all.size()
	if s.slope[0] > 0 { // the camera stands as far back as the longer side needs
		width, height = s.Extent(), s.Extent()
	}
	var size, origin [2]int
	for axis, length := range [...]float64{width, height} {
		size[axis] = int(math.Ceil(length*zoom)) + 2*margin
		origin[axis] = int(math.Round((float64(size[axis]) + (s.all[2*axis]-s.all[2*axis+1])*zoom) / 2))
	}
	return s.shot(s.all, image.Pt(size[0], size[1]), image.Pt(origin[0], origin[1]), zoom)
}

func (s *Survey) shot(r reach, size, origin image.Point, zoom float64) Shot {
	shot := Shot{Size: size, Origin: origin, Zoom: zoom, onScreen: s.onScreen}
	if width, height := r.size(); s.slope[0] > 0 {
		shot.distance = max(width/s.slope[0], height/s.slope[1], 1) / 2 / pixelsPerMetre
	}
	return shot
}
