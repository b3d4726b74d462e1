package basics_test

import (
	"testing"

	"github.com/fitchbot/fitch/internal/rig"
)

func TestTranscripts(t *testing.T) {
	t.Parallel()
	rig.Transcripts(t)
}
