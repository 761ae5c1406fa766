package program

import "github.com/motefx/mote/internal/engine/kernel/lane"

// compileSurface gives the children that take a surface's frame room for it.
func (p *Program) compileSurface() {
	if !p.OnSurface {
		return
	}
	launch, orient := &p.Birth.Launch, &p.Draw.Orient
	launch.OnSurface, p.Labelled = true, true
	launch.Surface.X, launch.Surface.Y, launch.Surface.Z = p.addScratchVector(), p.addScratchVector(), p.addScratchVector()
	launch.Surface.Cos, launch.Surface.Sin = p.addScratch(), p.addScratch()
	if p.takesOrientation() {
		orient.OnSurface = true
		orient.Surface = lane.QuatCols{X: p.addSet("surface.x", 0), Y: p.addSet("surface.y", 0), Z: p.addSet("surface.z", 0), W: p.addSet("surface.w", 1)}
	}
}
