//go:build !windows

package cli

// desktopLanguage is empty, since terminals here pass it on in LANG.
func desktopLanguage() string { return "" }
