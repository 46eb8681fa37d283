// Package site holds what the page's server and the workbench's do alike.
package site

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"path"
	"time"

	"example.com/simpan/internal/text/msg"
)

// Pictures arrive as data, and are shown as images so that they stay inert.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// AnswerTimeout is how long a request may be worked on.
const AnswerTimeout = 20 * time.Second

const (
	readTimeout   = 15 * time.Second
	shutdownGrace = 2 * time.Second
)

// Serve answers on listener until ctx ends, and then lets the requests under
// way finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       readTimeout,
		WriteTimeout:      readTimeout + AnswerTimeout,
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

// WithHeaders tells the browser to run nothing but the page's own scripts, and to pass its address to nobody.
func WithHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}

// Catalogue hands a page the files of the catalogue that its scripts use.
func Catalogue(names ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		files := map[string]map[string]msg.Entry{}
		for _, name := range names {
			files[name] = msg.File(name)
		}
		WriteJSON(w, r, http.StatusOK, files)
	}
}

// File always answers with one embedded file.
func File(files fs.FS, name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		data, err := fs.ReadFile(files, name)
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
}

// Files answers with the embedded file that the URL's path names.
func Files(files fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { File(files, r.URL.Path[1:])(w, r) }
}
