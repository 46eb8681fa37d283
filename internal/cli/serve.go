package cli

import (
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/web"
)

const defaultAddress = "127.0.0.1:8052"

func newServeCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web page",
		Long: `Serve prints a URL and serves a page there, until Ctrl-C. On the page you can watch
and play the games and audit a shuffle log, in English or Korean. It needs no
network, and by default only this computer can reach it.`,
		Example: `  simpan serve
  simpan serve --addr :8000         # for a whole classroom
  simpan serve --addr 127.0.0.1:0   # any free port`,
		Args:              wantArgs(),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	address := command.Flags().String("addr", defaultAddress, "listen on `HOST:PORT`")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if _, _, err := net.SplitHostPort(*address); err != nil {
			return usagef("found --addr %q, expected HOST:PORT, such as %s", *address, defaultAddress)
		}
		ctx := interruptible(command)
		listener, err := net.Listen("tcp", *address)
		if failure, ok := errors.AsType[*net.OpError](err); ok {
			err = failure.Err
		}
		if err != nil {
			return fmt.Errorf("cannot listen on %s: %w; choose another address with --addr", *address, err)
		}
		defer listener.Close()
		if _, err := fmt.Fprintln(command.OutOrStdout(), pageURL(listener.Addr().(*net.TCPAddr))); err != nil {
			return err
		}
		command.PrintErrln("Open that address in a browser. Ctrl-C stops the server.")
		if err := web.Serve(ctx, listener); err != nil {
			return judge.RefereeError{Err: err}
		}
		return nil
	}
	return command
}

// pageURL names loopback for "every address", which a browser cannot open.
func pageURL(bound *net.TCPAddr) string {
	if bound.IP.IsUnspecified() {
		bound = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: bound.Port}
	}
	return "http://" + bound.String() + "/"
}
