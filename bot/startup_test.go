package bot_test

import (
	"testing"

	"github.com/fitchbot/fitch/internal/rig"
	"github.com/fitchbot/fitch/internal/standin"
)

func TestWithNoNetworkAtStartItWaits(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.Stop()
	// Several times what one call's own retries would outlast.
	const failures = 25
	cuts := r.Discord.Inject(standin.Fault{Cut: true, Times: failures})
	r.Start()
	if cuts.Hits() != failures {
		t.Errorf("only %d requests failed", cuts.Hits())
	}
	r.Ada.Use("/assist").Says("Shown:")
}
