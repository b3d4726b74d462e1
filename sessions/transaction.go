package sessions

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/base/queue"
	"github.com/fitchbot/fitch/internal/play"
	"github.com/fitchbot/fitch/internal/store"
)

// transaction is a play.Tx: one write, and what must follow once it is committed.
type transaction struct {
	reader
	engine *Engine
	tx     *store.Tx
	now    time.Time

	medium play.Medium
	cues   []play.Cue
	// told counts the cues that their games know of, and woken the deadlines that playOn has run.
	told, woken int
	names       map[ids.User]string
	saved       []play.Session
	pending     []play.Post
	lanes       []store.Ref
	erased      bool
}

func (t *transaction) Start(o play.Opening, begin func(*play.Turn) (play.Game, error)) (play.Session, error) {
	medium := max(o.Medium, t.medium)
	if medium == play.InPrivate && o.Seat == play.SharedSeat {
		return play.Session{}, play.ErrNoCompany
	}
	if err := t.clearSeat(o); err != nil {
		return play.Session{}, err
	}
	if o.ID == "" {
		o.ID = play.NewID(t.now)
	}
	row := store.Row{Session: play.Session{ID: o.ID, Place: o.Place, Seat: o.Seat, Medium: medium, Owner: o.Owner}}
	turn := t.turn(row)
	if o.Owner != 0 {
		turn.Involve(o.Owner)
	}
	var err error
	if row.Game, err = begin(turn); err != nil {
		return play.Session{}, err
	}
	row.Kind = row.Game.Kind()
	if _, live := row.Game.(play.Live); t.kinds[row.Kind] == nil || o.Seat != play.NoSeat && !live {
		return play.Session{}, fmt.Errorf("kind %q is not registered, or takes a seat without being Live", row.Kind)
	}
	s, err := t.save(row, turn, o.Reply, t.tx.Insert)
	if err != nil {
		return s, err
	}
	if err := t.index(s, turn, nil, false); err != nil {
		return s, err
	}
	return t.playOn(s, time.Time{})
}

func (t *transaction) clearSeat(o play.Opening) error {
	var player ids.User
	switch o.Seat {
	case play.NoSeat:
		return nil
	case play.PersonalSeat:
		player = o.Owner
	}
	holder, err := t.Seated(o.Place.Channel, player)
	switch {
	case errors.Is(err, play.ErrNotFound):
		return nil
	case err != nil:
		return err
	case o.Seat == play.SharedSeat:
		return &play.SeatTaken{By: holder}
	}
	return t.Stop(holder.ID, play.Replaced)
}

func (t *transaction) Move(id play.ID, rule func(play.Game, *play.Turn) error) (play.Session, error) {
	row, err := t.tx.Session(id)
	if err != nil {
		return play.Session{}, err
	}
	if row.Session, err = t.decode(row); err != nil {
		return play.Session{}, err
	}
	turn := t.turn(row)
	asked, crowds := asks(row.Session), crowdKeys(row.Game)
	resumed := t.giveBack(row, turn)
	deadline := turn.Deadline.Truncate(time.Millisecond)
	if err := rule(row.Game, turn); err != nil {
		return row.Session, err
	}
	s, err := t.save(row, turn, "", t.tx.Update)
	if err != nil {
		return s, err
	}
	if err := errors.Join(t.index(s, turn, asked, resumed), t.dropCrowds(crowds, s.Game)); err != nil {
		return s, err
	}
	return t.playOn(s, deadline)
}

func (t *transaction) Stop(id play.ID, why play.Ending) error {
	failure := queue.Safely(func() error {
		_, err := t.Move(id, func(game play.Game, turn *play.Turn) error {
			if live, ok := game.(play.Live); ok && !turn.Over {
				live.Stop(turn, why)
			}
			turn.End()
			return nil
		})
		return err
	})
	if failure == nil || errors.Is(failure, play.ErrNotFound) {
		return failure
	}
	// No fault in a game may hold its channel, so it ends without its say.
	t.engine.log.Error("game failed to stop", "session", id, "error", failure)
	row, err := t.tx.Session(id)
	if err != nil {
		return err
	}
	row.Over, row.Seat, row.Deadline, row.KeepUntil = true, play.NoSeat, time.Time{}, t.now.Add(play.Retention)
	t.saved = append(t.saved, row.Session)
	return errors.Join(t.tx.Update(row), t.tx.CloseQuestions(id))
}

func (t *transaction) Delete(id play.ID) error {
	t.engine.holds.forget(id)
	return t.tx.Delete(id)
}

func (t *transaction) turn(row store.Row) *play.Turn {
	return &play.Turn{
		ID: row.ID, Place: row.Place, Medium: row.Medium, Now: t.now, Rand: t.engine.rand, Tx: t,
		Deadline: row.Deadline, KeepUntil: row.KeepUntil, Over: row.Over,
	}
}

// save writes a game and all that its turn asked for.
func (t *transaction) save(row store.Row, turn *play.Turn, reply play.PostName, write func(store.Row) error) (play.Session, error) {
	writeCrowds, err := t.stageCrowds(row.Session)
	if err != nil {
		return play.Session{}, err
	}
	state, err := json.Marshal(row.Game)
	if err != nil {
		return play.Session{}, err
	}
	row.State, row.Format, row.MovedAt = string(state), row.Game.Format().Version, t.now
	ending := turn.Over && !row.Over
	row.Over, row.Deadline, row.KeepUntil = turn.Over, turn.Deadline.Truncate(time.Millisecond), turn.KeepUntil
	if planner, ok := row.Game.(play.Planner); ok {
		row.Place.Channel = planner.PostsIn()
	}
	if row.Over {
		row.Seat, row.Deadline = play.NoSeat, time.Time{}
	}
	if row.Seat != play.NoSeat && row.Deadline.IsZero() {
		return play.Session{}, fmt.Errorf("a live %s has no deadline, and would hold its seat for ever", row.Kind)
	}
	if err := write(row); err != nil {
		return play.Session{}, err
	}
	if err := writeCrowds(); err != nil {
		return play.Session{}, err
	}
	for _, who := range turn.Players {
		if err := t.involve(row.Session, who); err != nil {
			return play.Session{}, err
		}
	}
	if err := t.pay(turn); err != nil {
		return play.Session{}, err
	}
	if err := t.owe(turn); err != nil {
		return play.Session{}, err
	}
	for _, request := range turn.Posts {
		if row.Medium == play.InChannel {
			err = t.want(row.ID, request, reply)
		} else {
			err = t.cue(row.Session, request.Name, ending)
		}
		if err != nil {
			return play.Session{}, err
		}
	}
	t.saved = append(t.saved, row.Session)
	return row.Session, nil
}

func (t *transaction) Introduce(who ids.User, name string) {
	if t.names == nil {
		t.names = map[ids.User]string{}
	}
	t.names[who] = name
}

// involve indexes a player. What follows a member everywhere is never shown to others, so it needs no name.
func (t *transaction) involve(s play.Session, who ids.User) error {
	if err := t.tx.Involve(s.ID, s.Place.Guild, who); err != nil || t.names[who] == "" || s.Place == (play.Place{}) {
		return err
	}
	return t.tx.KeepName(s.Place.Guild, who, t.names[who], t.now)
}

func (t *transaction) pay(turn *play.Turn) error {
	if turn.Place.Guild == 0 {
		return nil
	}
	for _, award := range turn.Awards {
		if err := t.tx.Pay(turn.ID, turn.Place.Guild, award, t.now); err != nil {
			return err
		}
	}
	return nil
}

func (t *transaction) want(id play.ID, request play.PostRequest, reply play.PostName) error {
	post := play.Post{Session: id, Name: request.Name, Until: t.now.Add(patience)}
	switch {
	case !request.Until.IsZero():
		post.Manner, post.Until = play.Announcement, request.Until
	case request.Name == reply: // it goes out straight after this commit
		post.Manner, post.Tried = play.AsReply, t.now
	}
	post, err := t.tx.Want(post)
	t.pending = append(t.pending, post)
	return err
}
