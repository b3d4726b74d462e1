// Package puzzle makes the daily puzzles. Each family of them is one file, which registers its forms at three levels.
//
// A form lists all the puzzles it can ask, or draws them from too many to list. A server's seed
// deals them in an order of its own, so that none comes back soon.
package puzzle

import (
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/quiz"
)

// A Kind names a family of puzzles. It is the Skill of its questions, and is stored.
type Kind quiz.Skill

// A Level is how hard a puzzle is. It is stored.
type Level string

// The levels. An easy puzzle takes about a minute by hand, and a hard one about five.
const (
	Easy     Level = "easy"
	Standard Level = "standard"
	Hard     Level = "hard"
)

// Levels returns the levels from easy to hard.
func Levels() []Level { return []Level{Easy, Standard, Hard} }

// A Family is one sort of puzzle.
type Family struct {
	Kind Kind
	Name string
	// Short says that its easy puzzles suit a game night: they are quick, and are answered by taps.
	Short bool

	// takeaway is the family's idea in one sentence, for the puzzles that have none of their own.
	takeaway string
	// The names and order of the forms, and of their drafts, decide what a seed deals.
	easy, standard, hard []form
	// borrowed names the forms that ask another family's question, to vary the classic week.
	borrowed []quiz.Form
}

func (f Family) forms(level Level) []form {
	return map[Level][]form{Easy: f.easy, Standard: f.standard, Hard: f.hard}[level]
}

var families = map[Kind]Family{}

func register(f Family) Kind {
	if _, taken := families[f.Kind]; taken {
		panic("puzzle: two families are called " + f.Kind)
	}
	families[f.Kind] = f
	return f.Kind
}

// Kinds returns the kind of every family, in alphabetical order.
func Kinds() []Kind { return slices.Sorted(maps.Keys(families)) }

// Families returns every family, in the order of [Kinds].
func Families() (all []Family) {
	for _, kind := range Kinds() {
		all = append(all, families[kind])
	}
	return all
}

// Week returns the classic kinds from Monday to Sunday, which is from easy to hard. Schedules rely on it, so it never grows.
func Week() []Kind { return []Kind{Follow, Restore, Home, Rewind, Send, Route, Golf} }

// KindOn returns the classic kind of a weekday.
func KindOn(day time.Weekday) Kind { return Week()[(day+6)%7] }

// Daily is [Nth] at the standard level.
func Daily(seed [32]byte, kind Kind, nth int) quiz.Question { return Nth(seed, kind, Standard, nth) }

// Nth returns a seed's nth puzzle of a kind and level, counting from 0. The forms take turns, and no
// question is asked twice within any 60 consecutive n. The seed must be secret and the server's own.
// It panics on an unknown kind or level, or a negative n.
func Nth(seed [32]byte, kind Kind, level Level, nth int) quiz.Question {
	return families[kind].nth(seed, families[kind].forms(level), level, nth)
}

// Distinct is [Nth] without the forms that could be taken for another family's.
func Distinct(seed [32]byte, kind Kind, level Level, nth int) quiz.Question {
	family := families[kind]
	own := slices.DeleteFunc(slices.Clone(family.forms(level)), func(f form) bool { return slices.Contains(family.borrowed, f.name) })
	return family.nth(seed, own, level, nth)
}

// Any returns a puzzle by chance. It may repeat an earlier one, and so takes a sixtieth of the draws of [Nth].
func Any(random *rand.Rand, kind Kind, level Level) quiz.Question {
	family := families[kind]
	rota := family.forms(level)
	due := rota[random.IntN(len(rota))]
	if due.draw != nil {
		return family.label(due, due.drawUntil(random, func(string) bool { return true }))
	}
	drafts := due.drafts()
	return family.label(due, drafts[random.IntN(len(drafts))]())
}

func (f Family) nth(seed [32]byte, rota []form, level Level, nth int) quiz.Question {
	if rota == nil || nth < 0 {
		panic(fmt.Sprintf("puzzle: there is no puzzle %d of kind %q and level %q", nth, f.Kind, level))
	}
	purpose := string(f.Kind)
	if level != Standard {
		purpose += "/" + string(level)
	}
	due := rota[(stream(seed, purpose).IntN(len(rota))+nth)%len(rota)]
	return f.label(due, due.deal(seed, purpose+"/"+string(due.name), nth/len(rota)))
}

func (f Family) label(of form, q quiz.Question) quiz.Question {
	q.Skill, q.Form = quiz.Skill(f.Kind), of.name
	q.Key = fmt.Sprintf("%s/%s/%s", f.Kind, of.name, q.Key)
	if q.Solution.Takeaway == "" {
		q.Solution.Takeaway = f.takeaway
	}
	return q
}

// A draft is a puzzle that is not worded until it is dealt.
type draft func() quiz.Question

// A form has drafts or draw.
type form struct {
	name   quiz.Form
	drafts func() []draft
	draw   drawer
}

// An adder is given each draft of a form in turn.
type adder func(draft)

// newForm puts off listing its drafts until one is wanted.
func newForm(name quiz.Form, list func(adder)) form {
	return form{name: name, drafts: sync.OnceValue(func() (drafts []draft) {
		list(func(d draft) { drafts = append(drafts, d) })
		return drafts
	})}
}

// A drawer makes up a puzzle, and returns a key that tells it from all others. One that is dull has no
// draft or, where that is slow to find out, a draft with no text. There must be thousands, so that no lot is empty.
type drawer func(*rand.Rand) (key string, d draft)

// drawnForm is a form with too many puzzles to list.
func drawnForm(name quiz.Form, draw drawer) form { return form{name: name, draw: draw} }

// Drawn puzzles fall into lots by their keys. The lots take turns, which keeps a repeat that far off.
const lots = 60

func (f form) deal(seed [32]byte, purpose string, turn int) quiz.Question {
	if f.draw == nil {
		drafts := f.drafts()
		return drafts[dealt(stream(seed, purpose), len(drafts), turn%len(drafts))]()
	}
	lot, random := (stream(seed, purpose).IntN(lots)+turn)%lots, stream(seed, fmt.Sprint(purpose, "/", turn))
	return f.drawUntil(random, func(key string) bool { return int(crc32.ChecksumIEEE([]byte(key))%lots) == lot })
}

func (f form) drawUntil(random *rand.Rand, wanted func(key string) bool) quiz.Question {
	for {
		key, d := f.draw(random)
		if d == nil || !wanted(key) {
			continue
		}
		if q := d(); q.Text != "" {
			q.Key = key
			return q
		}
	}
}

// stream returns a cryptographic random source for one purpose.
func stream(seed [32]byte, purpose string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(append(seed[:], purpose...))))
}

// dealt returns the number at index in a shuffle of 0 to count−1. It is
// Fisher–Yates stopped early, so its cost follows index and not count.
func dealt(random *rand.Rand, count, index int) int {
	moved := make(map[int]int, index)
	at := func(i int) int {
		if n, ok := moved[i]; ok {
			return n
		}
		return i
	}
	for i := range index {
		moved[i+random.IntN(count-i)] = at(i)
	}
	return at(index + random.IntN(count-index))
}
