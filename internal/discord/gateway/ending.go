package gateway

import (
	"errors"
	"fmt"

	"github.com/gorilla/websocket"
)

// ErrTokenRefused ends Run when Discord refuses the token, on the gateway or in a REST call.
var ErrTokenRefused = errors.New("Discord refused the bot's token: reset it on the Bot page of the Developer Portal and put the new one in DISCORD_TOKEN")

// Why a connection ends, other than by a close code or the network.
var (
	errAskedToReconnect = errors.New("Discord asked for a reconnection")
	errSessionOver      = errors.New("Discord ended the session")
	errMissedACK        = errors.New("a heartbeat was not acknowledged")
	errSlowHandshake    = errors.New("Discord did not finish the handshake")
	errStopping         = errors.New("Fitch is stopping")
)

const (
	// closeToResume is how Fitch hangs up: 1000 and 1001 would end the session.
	closeToResume = 4000

	closeBadSequence = 4007
	closeRateLimited = 4008
	closeTimedOut    = 4009
)

// fatalCodes are the close codes after which Discord forbids reconnecting.
var fatalCodes = map[int]error{
	4004: ErrTokenRefused,
	4010: errors.New("Discord refused the shard: check SHARD_COUNT and SHARD_IDS, or unset both"),
	4011: errors.New("the bot is in too many servers for its shards: raise SHARD_COUNT, or unset it and restart"),
	4012: errors.New("Discord no longer serves version 10 of its gateway: upgrade Fitch"),
	4013: errors.New("Discord does not know the intents that Fitch asks for: upgrade Fitch"),
	4014: errors.New("Discord does not allow this bot the intents that Fitch asks for: check the Bot page of the Developer Portal, or upgrade Fitch"),
}

func closeCode(ended error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](ended); ok {
		return closed.Code
	}
	return 0
}

// fatal gives the cause and the cure if no reconnection can help, and otherwise nil.
func fatal(ended error) error {
	code := closeCode(ended)
	if cure, ok := fatalCodes[code]; ok {
		return fmt.Errorf("%w (gateway close code %d)", cure, code)
	}
	return nil
}

func endsSession(ended error) bool {
	code := closeCode(ended)
	return errors.Is(ended, errSessionOver) || code == closeBadSequence || code == closeTimedOut
}
