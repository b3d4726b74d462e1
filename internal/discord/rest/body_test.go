package rest

import (
	"bytes"
	"fmt"
	"net/http"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/standin"
)

func TestRowsThatShareBuffersArriveAsTheyWereThroughRetries(t *testing.T) {
	f := setUp(t)
	cut := f.discord.Inject(standin.Fault{Method: http.MethodPost, Cut: true, Times: 4})
	sent := map[ids.Channel][]byte{}
	var posting errgroup.Group
	for n := range 24 {
		channel, m := f.addChannel(), picture("row.png")
		m.Files[0].Data = append(bytes.Clone(m.Files[0].Data), bytes.Repeat([]byte{byte(n)}, rowBytes/2)...)
		sent[channel] = m.Files[0].Data
		posting.Go(func() error {
			_, err := f.Post(t.Context(), Game, channel, fmt.Sprint(n), m)
			return err
		})
	}
	f.ok(posting.Wait())
	for channel, want := range sent {
		got := f.discord.As(f.ada.User, standin.ChannelID(channel)).Messages()
		if len(got) != 1 || !bytes.Equal(got[0].Attachments[0].Data, want) {
			t.Errorf("channel %s does not hold its own picture, once", channel)
		}
	}
	if cut.Hits() != 4 {
		t.Errorf("%d posts were cut, want 4", cut.Hits())
	}
}

func TestAResponsesIDIsReadFromWhereverItIsGiven(t *testing.T) {
	t.Parallel()
	var reply callbackReply
	reply.Resource = []byte(`{"type":4,"message":{"id":"7"}}`)
	if got := reply.message(); got != 7 {
		t.Errorf("the resource gave %d", got)
	}
	if reply.Resource, reply.Interaction.Message = nil, 8; reply.message() != 8 {
		t.Errorf("the interaction gave %d", reply.message())
	}
}
