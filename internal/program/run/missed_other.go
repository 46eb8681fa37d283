//go:build !linux

package run

func tracerArgv() []string { return nil }
