package cli

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/workbench"
)

const (
	loopback         = "127.0.0.1"
	workbenchAddress = loopback + ":8053"
)

func newWorkbenchCommand(help describer) *cobra.Command {
	command := newCommand(help, "workbench [DIR]")
	command.Args = wantArgs("[DIR]")
	command.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	flags := command.Flags()
	address := flags.String("addr", workbenchAddress, help("workbench:flag.addr"))
	noOpen := flags.Bool("no-open", false, help("workbench:flag.no-open"))
	var companionPort int
	flags.Var(number(&companionPort, 0), "companion-port", help("workbench:flag.companion-port"))
	command.RunE = func(command *cobra.Command, args []string) error {
		listener, err := listenOnLoopback(*address, !flags.Changed("addr"))
		if err != nil {
			return err
		}
		defer listener.Close()
		ports := workbench.CompanionPorts()
		if flags.Changed("companion-port") {
			ports = []int{companionPort}
		}
		companion, err := listenOnFirstFree(ports)
		if err == nil {
			defer companion.Close()
		} else if flags.Changed("companion-port") {
			return msg.Errorf("workbench:cannot-receive", companionPort, err)
		}
		bench, err := workbench.Open(cmp.Or(strings.Join(args, ""), "."))
		if err != nil {
			return err
		}
		defer bench.Close()
		signals.cleansUp.Store(true)
		return runWorkbench(command, bench, listener, companion, !*noOpen)
	}
	return command
}

func runWorkbench(command *cobra.Command, bench *workbench.Workbench, listener, companion net.Listener, opens bool) error {
	url := bench.URL(listener)
	if _, err := fmt.Fprintln(command.OutOrStdout(), url); err != nil {
		return err
	}
	command.PrintErrln(display.Escape(locale.Sprintf("workbench:started", bench.Dir())))
	if companion == nil {
		command.PrintErrln(locale.Sprintf("workbench:not-receiving"))
	} else {
		command.PrintErrln(locale.Sprintf("workbench:receiving", companion.Addr().(*net.TCPAddr).Port))
	}
	if opens {
		browser.Stdout, browser.Stderr = nil, nil
		go func() { // some openers wait for the browser to close
			if browser.OpenURL(url) != nil && command.Context().Err() == nil {
				command.PrintErrln(locale.Sprintf("workbench:cannot-open"))
			}
		}()
	}
	if err := bench.Serve(command.Context(), listener, companion); err != nil {
		return judge.RefereeError{Err: err}
	}
	return nil
}

// listenOnLoopback looks no name up, since any but localhost may lead anywhere.
func listenOnLoopback(address string, orAnyPort bool) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, job.Usagef("cli:bad-address", address, workbenchAddress)
	}
	if strings.EqualFold(host, "localhost") {
		host = loopback
	}
	if ip, err := netip.ParseAddr(host); err != nil || !ip.IsLoopback() {
		return nil, job.Usagef("workbench:not-loopback", address, workbenchAddress)
	}
	listener, err := listen(net.JoinHostPort(host, port))
	if err != nil && orAnyPort {
		listener, err = listen(net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return nil, msg.Errorf("cli:cannot-listen", address, err)
	}
	return listener, nil
}

func listenOnFirstFree(ports []int) (listener net.Listener, err error) {
	for _, port := range ports {
		if listener, err = listen(net.JoinHostPort(loopback, strconv.Itoa(port))); err == nil {
			break
		}
	}
	return listener, err
}
