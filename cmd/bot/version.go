package main

import (
	"context"
	"fmt"
	"runtime/debug"
)

// version is set by the linker in a release.
var version string

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

func (p program) version(context.Context, []string) error {
	_, err := fmt.Fprintln(p.stdout, "fitch", buildVersion())
	return err
}
