// Load measures the real binary against the stand-in, on loopback. It reads /proc, so it needs Linux.
// docs/performance.md has the method and the figures.
//
//	go run ./internal/testkit/load [FLAGS] MEASURE...
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"slices"
	"syscall"
	"text/tabwriter"
	"time"
)

type measure struct {
	name, summary string
	run           func(*bench, context.Context) error
}

var measures = []measure{
	{"throughput", "/assist from 32 players, against the two baselines", (*bench).throughput},
	{"waits", "every command and tap with 32 players, against plain's median", (*bench).waits},
	{"crowd", "a move's time and bytes among 200 players and among 2,000", (*bench).crowd},
	{"rush", "2,000 moves in ten seconds in one channel, and what another server feels", (*bench).rush},
	{"bursts", "peak memory under 1,000 reveals, 100 exports and every game at once", (*bench).bursts},
	{"memory", "2,500 servers and 10,000 open games, over a million interactions", (*bench).memory},
	{"data", "100,000 schedules and 1,000,000 answers, against a tenth of each", (*bench).data},
	{"daily", "10,000 daily posts due in one minute, beside a live game", (*bench).daily},
}

// longest bounds one measure.
const longest = 30 * time.Minute

// options are the flags.
type options struct {
	scale float64
	only  regexp.Regexp
	capMB int
}

// bench is one measure's run.
type bench struct {
	options
	out io.Writer
	dir string
	// cleanups run in reverse at the end.
	cleanups []func()
}

func main() {
	var o options
	flag.Float64Var(&o.scale, "scale", 1, "shrink every count and time to this `fraction`, for a quick look")
	flag.TextVar(&o.only, "only", regexp.MustCompile(""), "of waits, crowd, rush and bursts, play only the games that match this `pattern`")
	flag.IntVar(&o.capMB, "cap", 0, "kill Fitch if it is ever resident in more than so many `megabytes`")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, "Usage: go run ./internal/testkit/load [FLAGS] MEASURE...\n\n")
		for _, m := range measures {
			fmt.Fprintf(os.Stderr, "  %-11s %s\n", m.name, m.summary)
		}
		fmt.Fprintln(os.Stderr)
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() == 0 {
		flag.Usage()
		os.Exit(2)
	}
	debug.SetGCPercent(400) // the stand-in shares its cores with the bot, and has memory to spare
	if err := run(os.Stdout, o, flag.Args()...); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, o options, names ...string) error {
	if !(o.scale > 0 && o.scale <= 1) {
		return errors.New("-scale must be above 0 and at most 1, such as 0.1")
	}
	var chosen []measure
	for _, name := range names {
		at := slices.IndexFunc(measures, func(m measure) bool { return m.name == name })
		if at < 0 {
			return fmt.Errorf("there is no measure %q; -help lists them", name)
		}
		chosen = append(chosen, measures[at])
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	for _, m := range chosen {
		if err := m.take(ctx, out, o); err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
	}
	return nil
}

func (m measure) take(ctx context.Context, out io.Writer, o options) error {
	ctx, cancel := context.WithTimeout(ctx, longest)
	defer cancel()
	dir, err := os.MkdirTemp("", "fitch-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := &bench{out: out, options: o, dir: dir}
	defer func() {
		for _, cleanup := range slices.Backward(b.cleanups) {
			cleanup()
		}
	}()
	b.say("\n%s: %s", m.name, m.summary)
	return m.run(b, ctx)
}

func (b *bench) atEnd(cleanup func()) { b.cleanups = append(b.cleanups, cleanup) }

// count is n at this run's scale.
func (b *bench) count(n int) int { return max(1, int(float64(n)*b.scale)) }

// span is d at this run's scale.
func (b *bench) span(d time.Duration) time.Duration { return time.Duration(float64(d) * b.scale) }

func (b *bench) say(format string, args ...any) { fmt.Fprintf(b.out, format+"\n", args...) }

// table prints rows whose cells are parted by tabs.
func (b *bench) table(rows []string) {
	columns := tabwriter.NewWriter(b.out, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(columns, row)
	}
	_ = columns.Flush()
}
