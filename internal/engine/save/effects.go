package save

import (
	"math"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/sim"
	"github.com/motefx/mote/internal/engine/store"
)

// maxEmitters and maxParameters are the limits of the effect format.
const maxEmitters, maxParameters = 256, 8

// manifest says what an effect was when it was saved, and what its parts are now.
type manifest struct {
	// effect is nil if the world has no such effect.
	effect     *store.Effect
	emitters   []savedEmitter
	parameters []savedParameter

	emitterRoom   [maxEmitters]savedEmitter
	parameterRoom [maxParameters]savedParameter
}

type savedEmitter struct {
	name []byte
	// now is the emitter that it has become, or nil. Its particles carry over unless there is a cause.
	now   *store.Emitter
	cause string
}

type savedParameter struct {
	now   int     // its index, or None
	usual float32 // its default then
}

// identity is how a snapshot names an effect.
type identity struct {
	name, file  []byte
	fingerprint uint64
	twins       int // earlier effects that were just like it
}

// serializeEffects writes or reads each effect that is playing, with its instances and particles.
func (s *Saver) serializeEffects(c *Codec) {
	effects := s.World.Store.Effects
	if c.Reading {
		for range c.Count(0) {
			s.readEffect(c, nil)
		}
		return
	}
	playing := 0
	for _, fx := range effects {
		playing += min(fx.Instances, 1)
	}
	c.Count(playing)
	for _, fx := range effects {
		if fx.Instances > 0 {
			s.writeEffect(c, fx)
		}
	}
}

func (s *Saver) writeEffect(c *Codec, fx *store.Effect) {
	twins := 0
	for _, other := range s.World.Store.Effects[:fx.Order] {
		if other.Fingerprint == fx.Fingerprint {
			twins++
		}
	}
	fingerprint, m := fx.Fingerprint, &s.manifest
	c.Text(fx.Def.Name)
	c.Uint64(&fingerprint)
	c.Count(twins)
	c.Text(fx.File)
	c.Flag(fx.Is3D())
	m.set(fx, len(fx.Emitters), len(fx.Def.Parameters))
	c.Count(len(fx.Emitters))
	for _, e := range fx.Emitters {
		c.Text(e.ID)
		c.Text(string(e.Space))
	}
	c.Count(len(fx.Def.Parameters))
	for i := range fx.Def.Parameters {
		c.Text(fx.Def.Parameters[i].Name)
		c.Finite(math.MaxFloat32, "", &m.parameters[i].usual)
	}
	c.Count(fx.Instances)
	for slot := fx.First; slot != store.None; slot = s.World.Store.Slots[slot].Next {
		s.serializeInstance(c, slot)
	}
	for _, e := range fx.Emitters {
		s.writeParticles(c, e)
	}
}

// set makes the manifest that of some emitters and parameters, each of which is now the effect's of the same index.
func (m *manifest) set(fx *store.Effect, emitters, parameters int) {
	m.effect, m.emitters, m.parameters = fx, m.emitterRoom[:emitters], m.parameterRoom[:parameters]
	for i := range m.emitters {
		m.emitters[i] = savedEmitter{cause: removed}
		if fx != nil && i < len(fx.Emitters) {
			m.emitters[i] = savedEmitter{now: fx.Emitters[i]}
		}
	}
	for i := range m.parameters {
		m.parameters[i] = savedParameter{now: store.None}
		if fx != nil && i < len(fx.Def.Parameters) {
			m.parameters[i] = savedParameter{i, float32(fx.Def.Parameters[i].Default)}
		}
	}
}

// The causes of losses.
const (
	notLoaded    = "the effect is not loaded"
	removed      = "the effect no longer has this emitter"
	otherSpace   = "the emitter is now in another space"
	otherAxes    = "the effect now has other dimensions"
	unidentified = "the snapshot does not name its emitters, and none of the effect's is like this one"
)

// readEffect reads an effect's record into fx or, if that is nil, into the loaded effect that it means.
func (s *Saver) readEffect(c *Codec, fx *store.Effect) {
	var id identity
	id.name = c.Text("")
	c.Uint64(&id.fingerprint)
	id.twins = c.Int(0, math.MaxInt32, "an effect")
	if c.Version == 1 {
		s.inferManifest(c, s.match(&id, c), id.fingerprint)
	} else {
		id.file = c.Text("")
		if fx == nil {
			fx = s.match(&id, c)
		}
		s.readManifest(c, fx)
	}
	m, instances := &s.manifest, c.Count(0)
	for i := 0; i < instances && c.Err == nil; i++ {
		s.serializeInstance(c, 0)
	}
	loss := Loss{Cause: notLoaded, Instances: instances}
	for i := range m.emitters {
		saved := &m.emitters[i]
		if saved.cause == "" {
			s.readParticles(c, saved.now)
		} else if n := skipParticles(c); m.effect == nil {
			loss.Particles += n
		} else if n > 0 {
			s.Lost = append(s.Lost, Loss{Effect: m.effect.Title(), Emitter: string(saved.name), Particles: n, Cause: saved.cause})
		}
	}
	if m.effect == nil {
		loss.Effect = string(id.name)
		if loss.Effect == "" {
			loss.Effect = string(id.file)
		}
		s.Lost = append(s.Lost, loss)
	}
	m.set(nil, len(m.emitters), 0) // so that it holds on to no effect, and not to the snapshot
}

// match returns the loaded effect that a snapshot means, or nil. That is the same effect
// if there is one. Otherwise it is the most alike of those with its name, given a codec at its manifest.
func (s *Saver) match(id *identity, c *Codec) (found *store.Effect) {
	twins := id.twins
	for _, fx := range s.World.Store.Effects {
		if fx.Fingerprint == id.fingerprint && fx.Instances == 0 && (twins >= 0 || found == nil) {
			found = fx
		}
		if fx.Fingerprint == id.fingerprint {
			twins--
		}
	}
	if found != nil {
		return found
	}
	best := -1
	for _, fx := range s.World.Store.Effects {
		if fx.Instances > 0 || !id.names(fx) || savedLater(c, fx) {
			continue
		}
		likeness := s.emittersInCommon(c, fx)
		if len(id.file) > 0 && fx.File == string(id.file) {
			likeness += maxEmitters
		}
		if likeness > best {
			found, best = fx, likeness
		}
	}
	return found
}

// names reports whether the identity may be that of an effect, or of a version that it was reloaded from.
// An effect with no name goes by its file, if it has one.
func (id *identity) names(fx *store.Effect) bool {
	for _, s := range [...]*program.Source{fx.Source, fx.Aliases[store.FirstVersion], fx.Aliases[store.PreviousVersion]} {
		if s != nil && s.Def.Name == string(id.name) && (len(id.name) > 0 || len(id.file) == 0 || s.File == "" || s.File == string(id.file)) {
			return true
		}
	}
	return false
}

// savedLater reports whether an effect, unchanged, is among those still to be read. Its fingerprint is then in the data.
func savedLater(c *Codec, fx *store.Effect) bool {
	var fingerprint [8]byte
	put(fingerprint[:], fx.Fingerprint)
	for i := 0; i+8 <= len(c.Data); i++ {
		if [8]byte(c.Data[i:]) == fingerprint {
			return true
		}
	}
	return false
}

func (s *Saver) emittersInCommon(c *Codec, fx *store.Effect) (n int) {
	if c.Version == 1 {
		return 0
	}
	ahead := *c
	s.readManifest(&ahead, fx)
	for i := range s.manifest.emitters {
		if s.manifest.emitters[i].cause == "" {
			n++
		}
	}
	return n
}

func (s *Saver) readManifest(c *Codec, fx *store.Effect) {
	m, is3D := &s.manifest, c.Flag(false)
	m.set(nil, c.Int(0, maxEmitters, "an effect"), 0)
	m.effect = fx
	var taken [maxEmitters]bool
	for i := range m.emitters {
		saved := &m.emitters[i]
		saved.name = c.Text("")
		space := c.Text("")
		for j := 0; fx != nil && j < len(fx.Emitters) && saved.now == nil; j++ {
			if e := fx.Emitters[(i+j)%len(fx.Emitters)]; e.ID == string(saved.name) && !taken[e.Index] {
				saved.now, saved.cause, taken[e.Index] = e, "", true
			}
		}
		switch {
		case saved.now == nil:
		case fx.Is3D() != is3D:
			saved.cause = otherAxes
		case string(saved.now.Space) != string(space):
			saved.cause = otherSpace
		}
	}
	m.parameters = m.parameterRoom[:c.Int(0, maxParameters, "an effect")]
	for i := range m.parameters {
		saved, name := &m.parameters[i], c.Text("")
		saved.now = store.None
		c.Finite(math.MaxFloat32, "a parameter", &saved.usual)
		for j := 0; fx != nil && j < len(fx.Def.Parameters); j++ {
			if fx.Def.Parameters[j].Name == string(name) {
				saved.now = j
			}
		}
	}
}

// Reload puts a new version of an effect in the place of an old one, while it plays. On an error the old version plays on.
func (s *Saver) Reload(old, updated *program.Source) error {
	w := s.World
	s.Lost = s.Lost[:0]
	fx, err := w.Preload(old)
	if err != nil || fx.Source == updated {
		return err
	}
	emitters, err := w.Compile(fx, updated)
	if err != nil {
		return err
	}
	if other := w.Loaded(updated); other != nil && other != fx {
		if other.Instances > 0 {
			return sim.Fault(updated, "is already playing, so it cannot take another's place")
		}
		w.Unload(other)
	}
	c := Codec{Data: s.backup[:0], Version: Version}
	s.writeEffect(&c, fx)
	s.backup, c.Reading = c.Data, true
	awake := append([]int32(nil), w.Store.Awake...)
	w.Store.Wipe(fx)
	w.Swap(fx, old, updated, emitters)
	s.readEffect(&c, fx)
	for _, slot := range awake {
		if w.Store.Slots[slot].Serial != 0 {
			w.Store.Wake(slot)
		}
	}
	s.wakeUnfinished(fx)
	w.ApplySettings()
	return c.Err
}
