// Package web serves simpan's page. It keeps no state: each request brings a
// whole position, and none makes it run a program or read a file.
package web

import (
	"context"
	"embed"
	"errors"
	"net"
	"net/http"
	"path"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/simpan/internal/text/msg"
)

//go:embed static
var static embed.FS

// Pictures arrive as data, and are shown as images so that they stay inert.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

const (
	readTimeout   = 15 * time.Second
	answerTimeout = 20 * time.Second
	shutdownGrace = 2 * time.Second
)

// Serve answers on listener until ctx ends, and then lets the requests under
// way finish.
func Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           Handler(),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       readTimeout,
		WriteTimeout:      readTimeout + answerTimeout,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	err := server.Shutdown(grace)
	if errors.Is(err, context.DeadlineExceeded) {
		return server.Close()
	}
	return err
}

// Handler returns the page and the routes that it calls.
func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, "static/index.html") })
	mux.HandleFunc("GET /static/", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, r.URL.Path[1:]) })
	mux.HandleFunc("GET /static/catalogue.json", serveCatalogue)
	// This bounds the requests that are worked on at once, and so the memory.
	workers := semaphore.NewWeighted(int64(max(2, runtime.GOMAXPROCS(0))))
	mux.Handle("POST /api/explain/{game}", route(workers, maxGameRequest, explainGame))
	mux.Handle("POST /api/play/{game}", route(workers, maxGameRequest, playGame))
	mux.Handle("POST /api/deal/{game}", route(workers, maxGameRequest, dealGame))
	mux.Handle("POST /api/mix", route(workers, maxGameRequest, mixLike))
	mux.Handle("POST /api/audit", route(workers, maxLogRequest, auditLog))
	// Another site may link to the page, but not put the server to work.
	guarded := http.NewCrossOriginProtection().Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		guarded.ServeHTTP(w, r)
	})
}

// serveCatalogue hands the page the files of the catalogue that its scripts use.
func serveCatalogue(w http.ResponseWriter, r *http.Request) {
	files := map[string]map[string]msg.Entry{}
	for _, name := range []string{"page", "tabs", "shuffletabs", "tournamenttab", "dueltabs", "cause"} {
		files[name] = msg.File(name)
	}
	writeJSON(w, r, http.StatusOK, files)
}

func serveFile(w http.ResponseWriter, r *http.Request, name string) {
	data, err := static.ReadFile(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	// The mime package would ask the system, and Windows can call scripts text/plain.
	w.Header().Set("Content-Type", map[string]string{
		".html": "text/html; charset=utf-8",
		".css":  "text/css; charset=utf-8",
		".js":   "text/javascript; charset=utf-8",
		".svg":  "image/svg+xml",
	}[path.Ext(name)])
	_, _ = w.Write(data) // a failure means that the browser has left
}
