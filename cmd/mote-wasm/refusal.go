//go:build wasip1

package main

import (
	"strings"

	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
)

// refusal is why the last refused call did nothing, until JavaScript asks for it.
var refusal error

// keepRefusal takes the world's refusal, and reports whether there was one.
func keepRefusal() bool {
	err := world.Err()
	if err != nil {
		refusal = err
	}
	return err != nil
}

// failIfRefused makes a call throw if the world refused it for a mistake in the
// program. A full world or a bad number can come up in play, and must not stop a game.
func failIfRefused() {
	//nolint:errorlint // it is never wrapped, and errors.Is needs reflection
	if keepRefusal() && refusal != mote.ErrFull && !strings.HasSuffix(refusal.Error(), "beyond a billion") {
		host.Failed(refusal)
	}
}

func replyRefusal() {
	keepRefusal()
	if refusal != nil {
		host.Text("cause", refusal.Error())
	}
	refusal = nil
}
