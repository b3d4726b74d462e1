package rest

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/fitchbot/fitch/internal/discord"
)

// Discord's error codes that change what Fitch does.
const (
	codeUnknownMessage  = 10008
	codeOldEdits        = 30046
	codeAlreadyAnswered = 40060
)

// Error is a call that failed. Its text never holds a token or an address with one.
type Error struct {
	// Status is HTTP's, or zero when no reply came. Code is Discord's, or zero.
	Status, Code int
	// Route is the method and the path, without ids.
	Route string
	// Unclear says that Discord may have acted on one of the attempts.
	Unclear bool
	// RetryAfter is the wait that a 429 asked for.
	RetryAfter time.Duration

	detail       string
	cause        error
	unauthorized bool
}

func (e *Error) Error() string {
	text := "discord: " + e.Route
	if e.Status != 0 {
		text += fmt.Sprintf(": HTTP %d", e.Status)
	}
	if e.Code != 0 {
		text += fmt.Sprintf(", code %d", e.Code)
	}
	if e.detail != "" {
		text += ": " + e.detail
	}
	return text
}

// Unwrap gives the context's error or discord.ErrInvalid, where one of them was the cause.
func (e *Error) Unwrap() error { return e.cause }

var reasons = map[int]string{
	10003:               "the channel was deleted",
	10004:               "Fitch is no longer in the server",
	codeUnknownMessage:  "the message was deleted",
	10014:               "Discord does not know the emoji",
	10015:               "the time to reply has passed",
	10062:               "the time to reply has passed",
	30010:               "the message has all the reactions it can hold",
	codeOldEdits:        "old messages were edited too often",
	40005:               "the file is too large",
	40058:               "a forum takes no plain posts",
	codeAlreadyAnswered: "it was answered already",
	50001:               "Fitch cannot see the channel",
	50007:               "the member takes no direct messages",
	50008:               "the channel takes no messages",
	50013:               "Fitch lacks a permission in the channel",
	50027:               "the time to reply has passed",
	50083:               "the thread is archived",
	160005:              "the thread is locked",
	200000:              "the server's AutoMod blocked the message",
}

// Reason is a short cause that a server's admin can read.
func (e *Error) Reason() string {
	if reason, ok := reasons[e.Code]; ok {
		return reason
	}
	switch {
	case e.unauthorized:
		return "Discord refused the bot's token"
	case errors.Is(e.cause, discord.ErrInvalid):
		return "the message did not fit Discord's limits"
	case e.Status == http.StatusTooManyRequests:
		return "Discord asked Fitch to slow down"
	case e.Status == http.StatusForbidden:
		return "Discord did not allow it"
	case e.refused():
		return fmt.Sprintf("Discord refused it (HTTP %d, code %d)", e.Status, e.Code)
	case e.Status == 0:
		return "Discord could not be reached"
	default:
		return "Discord was having trouble"
	}
}

func (e *Error) refused() bool {
	if e.Status == http.StatusTooManyRequests || e.Status == http.StatusRequestTimeout {
		return false
	}
	return e.Status/100 == 4 || errors.Is(e.cause, discord.ErrInvalid)
}

// failure is the *Error in err, or an empty one.
func failure(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{cause: err}
}

// Reason is (*Error).Reason for any error that a Client returned.
func Reason(err error) string { return failure(err).Reason() }

// Refused reports a failure that is for good: the same call would fail again.
func Refused(err error) bool { return failure(err).refused() }

// Unauthorized reports that Discord refused the bot's token. An interaction's expired token is not that.
func Unauthorized(err error) bool { return failure(err).unauthorized }

// UnknownMessage reports that the message is gone.
func UnknownMessage(err error) bool { return failure(err).Code == codeUnknownMessage }

// AlreadyAnswered reports that some other call gave the interaction its first response.
func AlreadyAnswered(err error) bool { return failure(err).Code == codeAlreadyAnswered }

// because is a failure on Fitch's side: a broken limit, or the end of the context.
func because(route string, cause error) *Error {
	return &Error{Route: route, detail: cause.Error(), cause: cause}
}
