package main

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/dev/workload"
	"github.com/motefx/mote/internal/picture/film"
)

type benchCmd struct {
	Effect    string  `arg:"" default:"fountain" help:"An effect file, a preset's name, or a workload: fountain (the default), swarm, rich or game."`
	Particles int     `default:"100000" help:"The live particles of fountain or rich."`
	Instances int     `default:"1" help:"How many instances of an effect are kept playing."`
	Seconds   float64 `default:"1" help:"How long to measure."`
	engineFlags
	loadFlags
	JSON bool `help:"Print JSON."`
}

func (c *benchCmd) Validate() error {
	return errors.Join(
		film.Within("--particles", c.Particles, 1, maxCapacity/2),
		film.Within("--instances", c.Instances, 1, 50_000),
		film.Within("--seconds", c.Seconds, 0.001, 60),
		film.Within("--threads", c.Threads, 0, 64),
	)
}

type benchResult struct {
	Name          string  `json:"name"`
	Kernel        string  `json:"kernel"`
	Frames        int     `json:"frames"`
	Particles     float64 `json:"particles"`
	NsPerParticle float64 `json:"nsPerParticle"`
	FrameNs       float64 `json:"frameNs"`
	P99Ns         float64 `json:"p99Ns"`
}

// settle plays what was asked for until it is steady.
func (c *benchCmd) settle() (*workload.Run, error) {
	var w workload.Workload
	switch c.Effect {
	case "game":
		w = workload.Game()
	case "fountain":
		w = workload.Fountain(c.Particles)
	case "rich":
		w = workload.Rich(c.Particles)
	case "swarm":
		w = workload.Swarm()
	default:
		fx, err := c.load(c.Effect)
		if err != nil {
			return nil, err
		}
		w = workload.Workload{Keep: c.Instances, Kept: []*mote.Effect{fx}}
		w.Config = mote.Config{Capacity: 100_000, Policy: mote.Grow, MaxCapacity: maxCapacity, MaxInstances: c.Instances + 1}
		if c.Instances > 1 {
			w.Area = mote.Vec3{X: 1024, Y: 1024}
		}
	}
	w.Config.Threads, w.Config.Scalar = c.Threads, c.Scalar
	world, err := film.NewWorld(w.Effects()[0], w.Config)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Effect, err)
	}
	return w.SettleIn(world), nil
}

func (c *benchCmd) Run(con *console) error {
	run, err := c.settle()
	if err != nil {
		return err
	}
	defer run.World.Close()
	timing := workload.Time(run.Frame, time.Duration(c.Seconds*1e9))
	r := benchResult{
		Name: c.Effect, Kernel: run.World.Kernel(), Frames: len(timing.Frames), Particles: math.Round(timing.Live()),
		NsPerParticle: timing.PerParticle(), FrameNs: math.Round(timing.Mean()), P99Ns: workload.Quantile(timing.Frames, 0.99),
	}
	if c.JSON {
		return con.printJSON(r)
	}
	_, err = fmt.Fprintf(con.out, "%s: %.0f particles, %.2f ns a particle, %v a frame (99%% within %v), over %d frames with %s kernels\n",
		r.Name, r.Particles, r.NsPerParticle, time.Duration(r.FrameNs), time.Duration(r.P99Ns), r.Frames, r.Kernel)
	return err
}
