package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/kernel/lane"
)

func (p *Program) compileTargets() {
	t, fly := p.Targets, &p.Step.Fly
	if t == nil {
		return
	}
	p.Deflected, p.unbounded, p.Step.End.Notes = true, true, true
	fly.On, fly.Own, fly.World = true, p.ownSpace(), p.WorldSpace()
	fly.Goal = lane.Cols{X: p.addLabel("goal.x", 0), Y: p.addLabel("goal.y", 0)}
	if p.Is3D {
		fly.Goal.Z = p.addLabel("goal.z", 0)
	}
	fly.Due, fly.Until = p.addLabel("due", lane.Never), p.add("until", lane.Never)
	p.Ordinal, p.Spot = p.addLabel("ordinal", 0), p.add("spot", 0)
	fly.Delay, fly.Duration, fly.Hold = p.steps("delay", t.Delay), p.steps("flight", t.Duration), lane.Never
	if t.Hold > 0 {
		fly.Hold = float32(t.Hold * p.target.StepRate)
	}
	fly.Dies, fly.Step = t.Arrive == effect.ArriveDie, float32(1/p.target.StepRate)
	fly.Release, fly.Scatter = p.scaled("release", t.ReleaseSpeed, 1), anyDirection("release", p.Effect3D)
	fly.Scatter.Around.Middle *= p.poolYSign()
	fly.Scatter.Around.Step *= p.poolYSign()

	groups := p.GroupCount()
	for i, goal := range p.Goals {
		p.FileTargets = append(p.FileTargets, lane.Target{Position: vec(goal), Group: uint32(i % groups)})
	}
	if sources := t.Sources; sources != nil {
		attract := &p.Step.Forces.Attract
		attract.On, attract.Grouped, attract.Group, attract.Radius = true, p.Group != 0, p.Group, float32(sources.Radius)
		for i := range groups * groups {
			row := sources.Strength[i/groups%len(sources.Strength)]
			attract.Strengths = append(attract.Strengths, float32(row[i%groups%len(row)]))
		}
	}
}
