package config

import (
	"fmt"
	"io"
	"log/slog"
)

// A Secret is a setting that must stay out of logs and errors. However it is
// printed, logged or encoded, it reads "[redacted]".
type Secret string

const redacted = "[redacted]"

// Reveal returns the value itself.
func (s Secret) Reveal() string { return string(s) }

// String implements [fmt.Stringer].
func (Secret) String() string { return redacted }

// Format implements [fmt.Formatter], for the verbs that bypass String.
func (Secret) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, redacted) }

// LogValue implements [slog.LogValuer].
func (Secret) LogValue() slog.Value { return slog.StringValue(redacted) }

// MarshalText implements [encoding.TextMarshaler], for a Secret inside a struct logged as JSON.
func (Secret) MarshalText() ([]byte, error) { return []byte(redacted), nil }
