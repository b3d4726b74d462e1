//go:build unix

package chaos

import (
	"context"
	"math/rand/v2"
	"syscall"
	"time"
)

func init() { harms = append(harms, harm{"stopped processes", 60, (*victim).freeze}) }

func (v *victim) freeze(ctx context.Context, dice *rand.Rand) error {
	if v.Postgres != nil {
		v.bereaveAll() // PostgreSQL may give up on it, and the other process on waiting for its locks
	}
	if err := syscall.Kill(v.current.PID(), syscall.SIGSTOP); err != nil {
		return err
	}
	sleep(ctx, 3*time.Second+around(v.Spell, dice))
	return syscall.Kill(v.current.PID(), syscall.SIGCONT)
}
