package cli

import (
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/web"
)

const defaultAddress = "127.0.0.1:8052"

func newServeCommand(help describer) *cobra.Command {
	command := newCommand(help, "serve")
	command.Args = wantArgs()
	command.ValidArgsFunction = cobra.NoFileCompletions
	address := command.Flags().String("addr", defaultAddress, help("flag:addr"))
	command.RunE = func(command *cobra.Command, _ []string) error {
		if _, _, err := net.SplitHostPort(*address); err != nil {
			return job.Usagef("cli:bad-address", *address, defaultAddress)
		}
		signals.cleansUp.Store(true)
		listener, err := listen(*address)
		if err != nil {
			return msg.Errorf("cli:cannot-listen", *address, err)
		}
		defer listener.Close()
		if _, err := fmt.Fprintln(command.OutOrStdout(), pageURL(listener.Addr().(*net.TCPAddr))); err != nil {
			return err
		}
		command.PrintErrln(locale.Sprintf("cli:open-address"))
		if err := web.Serve(command.Context(), listener); err != nil {
			return judge.RefereeError{Err: err}
		}
		return nil
	}
	return command
}

// listen gives a failure's cause alone.
func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	return listener, err
}

// pageURL names loopback for "every address", which a browser cannot open.
func pageURL(bound *net.TCPAddr) string {
	if bound.IP.IsUnspecified() {
		bound = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: bound.Port}
	}
	return "http://" + bound.String() + "/"
}
