//go:build unix

package main

import (
	"testing"

	"github.com/fitchbot/fitch/internal/rig"
)

func TestAGameGoesOnAfterKill9(t *testing.T) {
	t.Parallel()
	r := rig.New(t, rig.RealProcess(nil))
	round := r.Ada.Use("/assist")
	r.Ben.Use("/guess card:2H")
	r.Kill()
	r.Start()
	r.Ada.PressOn(round.Shown, "Reveal")
	r.Ada.Latest().Says("Hidden card:")
}
