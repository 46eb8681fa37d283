// Package web serves simpan's page. It keeps no state: each request brings a
// whole position, and none makes it run a program or read a file.
package web

import (
	"context"
	"embed"
	"net"
	"net/http"
	"runtime"

	"golang.org/x/sync/semaphore"

	"example.com/simpan/internal/web/site"
)

// Static is the page's folder of that name. The workbench shares its styles and some of its scripts.
//
//go:embed static
var Static embed.FS

// Serve answers on listener until ctx ends.
func Serve(ctx context.Context, listener net.Listener) error {
	return site.Serve(ctx, listener, Handler())
}

// Handler returns the page and the routes that it calls.
func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", site.File(Static, "static/index.html"))
	mux.Handle("GET /static/", site.Files(Static))
	mux.Handle("GET /static/catalogue.json", site.Catalogue("page", "tabs", "shuffletabs", "tournamenttab", "dueltabs", "cause"))
	// This bounds the requests that are worked on at once, and so the memory.
	workers := semaphore.NewWeighted(int64(max(2, runtime.GOMAXPROCS(0))))
	mux.Handle("POST /api/explain/{game}", route(workers, maxGameRequest, explainGame))
	mux.Handle("POST /api/play/{game}", route(workers, maxGameRequest, playGame))
	mux.Handle("POST /api/deal/{game}", route(workers, maxGameRequest, dealGame))
	mux.Handle("POST /api/mix", route(workers, maxGameRequest, mixLike))
	mux.Handle("POST /api/audit", route(workers, maxLogRequest, auditLog))
	// Another site may link to the page, but not put the server to work.
	return site.WithHeaders(http.NewCrossOriginProtection().Handler(mux))
}
