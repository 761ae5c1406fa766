package program

import (
	"math"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/schedule"
)

// JoinsParticles reports whether one ribbon joins each instance's particles.
func (e *SourceEmitter) JoinsParticles() bool {
	return e.Trail != nil && e.Trail.Follow == effect.FollowInstance
}

// Rows returns the most rows of a draw buffer that one particle takes.
func (p *Program) Rows() (rows int) {
	if p.Sprites != 0 {
		rows++
	}
	if p.Ribbons != 0 {
		rows += 1 + len(p.History)
	}
	if p.IsBeam() {
		rows++
	}
	return rows
}

func (p *Program) compileRibbon() {
	t := p.Trail
	if t == nil {
		return
	}
	p.Ribbons = p.ribbonColumns()
	if t.HideParticle || t.Follow != effect.FollowParticle {
		p.Sprites = 0
	}
	p.Draw.Trail.Reach = float32(2 * t.Width * Peak(&t.WidthOverLength)) // a mitred corner reaches farther than half the width
	ribbon := &p.Draw.Trail.Ribbon
	switch t.Follow {
	case effect.FollowInstance:
		ribbon, p.Strand, p.Draw.Size.ShowsUnborn = &p.Draw.Ribbon.Ribbon, p.addLabel("strand", 0), true
	case effect.FollowBeam:
		ribbon = &p.Draw.Ribbon.Ribbon
	default:
		p.compileHistory()
	}
	p.compileShapedRibbon()
	ribbon.On, ribbon.Width = true, float32(t.Width)
	p.curves(&ribbon.Widths, "trail width", &t.WidthOverLength, 1, 1)
	p.gradients(&ribbon.Colors, "trail color", &t.ColorOverLength, color(effect.White))
}

// compileHistory adds the columns in which each particle records where it has been.
func (p *Program) compileHistory() {
	record, length := &p.Step.Trail, schedule.Steps(p.Trail.Length, p.target.StepRate)
	interval := math.Ceil(length / float64(max(p.Trail.Points-2, 1)))
	record.On, record.Since, record.Interval = true, p.add("since", 0), float32(interval)
	p.Draw.Trail.Since = record.Since
	for i := range int(math.Ceil(length/interval)) + 1 {
		p.History = append(p.History, p.addCopy("trail."+strconv.Itoa(i), Position, false))
	}
	for i := len(p.History) - 1; i >= 0; i-- {
		to, from := p.History[i], Position
		if i > 0 {
			from = p.History[i-1]
		}
		record.Shifts = append(record.Shifts, lane.ColumnCopy{To: to.X, From: from.X}, lane.ColumnCopy{To: to.Y, From: from.Y})
		if p.Is3D {
			record.Shifts = append(record.Shifts, lane.ColumnCopy{To: to.Z, From: from.Z})
		}
	}
	p.TrailPoints = make([]lane.TrailPoint, 0, len(p.History)+1)
}

// shortenRibbons leaves a share of each ribbon's length.
func (p *Program) shortenRibbons(share float64) {
	p.Draw.Ribbon.MaxT = lane.Never
	if share < 1 && (p.Rate > 0 || p.RatePerDistance > 0) { // a ribbon that only bursts make is a shape, and stays whole
		p.Draw.Ribbon.MaxT = float32(share)
	}
	if len(p.History) == 0 {
		return
	}
	interval := p.Step.Trail.Interval
	length := max(schedule.Steps(p.Trail.Length, p.target.StepRate)*share, 1e-6)
	p.Draw.Trail.Length = float32(length)
	p.TrailRows = min(int(math.Ceil(length/float64(interval)))+2, len(p.History)+1, p.Trail.Points)
	history := p.History[:p.TrailRows-1]
	if p.Trail.Points == 2 { // the tail lies between two recorded places, and takes the row of both
		history = p.History
	}
	p.TrailPoints = append(p.TrailPoints[:0], lane.TrailPoint{})
	for i, place := range history {
		point := lane.TrailPoint{Out: lane.Col(min(i+1, p.TrailRows-1)) * lane.PointSize, Past: true, Place: place, Before: float32(i) * interval, Gap: interval}
		if i == 0 {
			point.Gap = lane.Never
		}
		p.TrailPoints = append(p.TrailPoints, point)
	}
}
