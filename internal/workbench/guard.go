package workbench

// Who is let in. Any page in the user's browser can send requests to a port of
// this machine, and any other user of the machine can connect to it.

import (
	"crypto/subtle"
	"net"
	"net/http"
	"slices"
	"strings"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/web/site"
)

// onlyLocal refuses a request that was made to any other name, as when a site has pointed its own at this machine.
func onlyLocal(listener net.Listener, next http.Handler) http.Handler {
	bound := listener.Addr().String()
	_, port, _ := net.SplitHostPort(bound)
	hosts := []string{bound, "localhost:" + port, "127.0.0.1:" + port}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A browser leaves out the port 80.
		if host := strings.ToLower(r.Host); !slices.Contains(hosts, host) && !slices.Contains(hosts, host+":80") {
			site.Refuse(w, r, http.StatusForbidden, msg.Errorf("workbench:wrong-host", bound))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// onlyOwnPage refuses what another page sends, even one on another port.
func onlyOwnPage(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if slices.ContainsFunc(r.Header.Values("Origin"), func(origin string) bool { return origin != "http://"+r.Host }) {
			site.Refuse(w, r, http.StatusForbidden, msg.Errorf("workbench:wrong-origin"))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// withSecret takes it from a header. A cookie would be sent to every other port too.
func withSecret(secret string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+secret)) != 1 {
			site.Refuse(w, r, http.StatusForbidden, msg.Errorf("workbench:wrong-secret"))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// isFromExtension reports whether a request is a browser extension's, or from no browser at all.
// A browser gives every page's POST an Origin, if only "null".
func isFromExtension(r *http.Request) bool {
	return !slices.ContainsFunc(r.Header.Values("Origin"), func(origin string) bool {
		scheme, _, _ := strings.Cut(origin, "://")
		return !slices.Contains([]string{"chrome-extension", "moz-extension", "safari-web-extension"}, scheme)
	})
}
