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
	Effect    string  `arg:"" default:"fountain" help:"An effect file, a preset's name, or a workload: fountain (the default), swarm or rich."`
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

func (c *benchCmd) workload() (workload.Workload, error) {
	switch c.Effect {
	case "fountain":
		return workload.Fountain(c.Particles), nil
	case "rich":
		return workload.Rich(c.Particles), nil
	case "swarm":
		return workload.Swarm(), nil
	}
	fx, err := c.load(c.Effect)
	config := mote.Config{Capacity: 100_000, Policy: mote.Grow, MaxCapacity: maxCapacity, MaxInstances: c.Instances + 1}
	return workload.Workload{Effect: fx, Keep: c.Instances, Config: config}, err
}

func (c *benchCmd) Run(con *console) error {
	w, err := c.workload()
	if err != nil {
		return err
	}
	w.Config.Threads, w.Config.Scalar = c.Threads, c.Scalar
	run, err := w.Settle()
	if err != nil {
		return fmt.Errorf("%s: %w", c.Effect, err)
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
