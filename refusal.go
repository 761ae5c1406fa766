package mote

import "errors"

// ErrFull is what [World.Err] gives after a play for which there was no room.
var ErrFull = errors.New("mote: Play: the world has its MaxInstances, and none of them is less important")

// refusal is why a call did nothing. It becomes an error only when it is asked for, so that refusing does not allocate.
type refusal struct {
	err         error
	call, cause string
	name        string // of what the call asked for
}

// The causes of refusals.
const (
	badNumber        = "a number is not finite, is out of its range, or is beyond a billion"
	missingLayer     = "layer"
	missingEmitter   = "the effect has no emitter named "
	missingParameter = "the effect has no parameter named "
)

// accepts returns ok, and notes a refusal unless that is set.
func (w *World) accepts(ok bool, call, cause, name string) bool {
	if !ok {
		w.refusal = refusal{call: call, cause: cause, name: name}
	}
	return ok
}

// Err says why the last refused call did nothing, and then forgets it. It returns nil
// if no call has been refused since. Ask it when an effect does not show.
//
// It covers the calls that return no error of their own: a play that did not
// start, the name of a layer, an emitter or a parameter that does not exist, and a bad number.
func (w *World) Err() error {
	r := w.refusal
	w.refusal = refusal{}
	switch r.cause {
	case "":
		return r.err
	case missingLayer:
		r.cause = "it names " + w.sim.Scene.MissingLayer(r.name)
	case missingEmitter, missingParameter:
		r.cause += `"` + r.name + `"`
	}
	return errors.New("mote: " + r.call + ": " + r.cause)
}
