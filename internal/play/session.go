package play

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
)

// ID names a session. It is no secret: buttons carry it.
type ID string

// NewID makes an id that sorts by time, which keeps the database's writes close together.
func NewID(now time.Time) ID {
	return ID(strconv.FormatInt(now.UnixMilli(), 36) + strconv.FormatUint(rand.Uint64()>>24, 36))
}

// Key is the id of a session that is looked up by what it is about: Key("convention", guild).
func Key(name string, about ...fmt.Stringer) ID {
	parts := []string{name}
	for _, part := range about {
		parts = append(parts, part.String())
	}
	return ID(strings.Join(parts, "/"))
}

// Place is where a session belongs. Guild is zero in a DM, and for what follows a member everywhere.
type Place struct {
	Guild   ids.Guild
	Channel ids.Channel
}

// Seat is the room that a Live game takes up in its channel.
type Seat int

// The seats.
const (
	NoSeat       Seat = iota // settings, schedules, puzzles, and all that has ended
	SharedSeat               // one to a channel
	PersonalSeat             // one to a player in a channel
)

// Session is a stored Game with what the engine knows about it.
type Session struct {
	ID     ID
	Place  Place
	Seat   Seat
	Medium Medium
	// Owner is the member whose data this wholly is; zero when it is shared.
	Owner    ids.User
	Over     bool
	Deadline time.Time
	Game     Game
}

// Opening says where a new session goes.
type Opening struct {
	// ID is made up when left empty.
	ID    ID
	Place Place
	// A taken SharedSeat fails with a *SeatTaken. A taken PersonalSeat is freed: the old game is Replaced.
	Seat  Seat
	Owner ids.User
	// Medium is InPrivate for a game that its player asked to keep to themselves. The venue may restrict it further.
	Medium Medium
	// Reply names the post that goes out as the answer to the interaction in hand.
	Reply PostName
}

// Reader finds sessions and points. A session that is not there is ErrNotFound.
type Reader interface {
	Tables
	Session(ID) (Session, error)
	// Seated is the channel's shared game or, given a player, their personal one.
	// Its Game is nil when the stored state is unreadable, so that it can still be stopped.
	Seated(channel ids.Channel, player ids.User) (Session, error)
	// LiveAt is every seated game of a channel.
	LiveAt(ids.Channel) ([]Session, error)
	// PostedAs is the session whose post a message is.
	PostedAs(ids.Message) (ID, error)
	// Asked reports whether any of the questions is open in this server or channel, or wherever else the member has played.
	Asked(questions []Question, who ids.User, here Place) (bool, error)
	// AllOf is every seatless session of one kind in a server. It can be long, so no rule calls it.
	AllOf(ids.Guild, Kind) ([]Session, error)
	// PostsOf lists a session's public messages, oldest first.
	PostsOf(ID) ([]Post, error)
	Export(ids.User) (Export, error)
	// Secret is random, and the same for the life of the database.
	Secret() [32]byte
}

// Tx is a transaction. If the function that was given it fails, nothing that it did is kept.
type Tx interface {
	Reader
	Scorer
	Start(Opening, func(*Turn) (Game, error)) (Session, error)
	Move(ID, func(Game, *Turn) error) (Session, error)
	// Stop ends a session early, even one whose rules fail.
	Stop(ID, Ending) error
	Delete(ID) error
	// Within restricts the Medium of the sessions that this transaction starts.
	Within(Medium)
	// Cues lists the posts that this transaction has asked for in games that are played by taps.
	Cues() []Cue
	// Settle runs the deadlines that such a game has passed.
	Settle(ID) error
	// Introduce gives a member's display name, which is stored if a later turn of this transaction involves them.
	Introduce(who ids.User, name string)
	// Erase removes all that is stored about a member, in every server.
	Erase(ids.User) error
}
