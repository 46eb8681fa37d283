// Package workbench serves the page on which a learner goes from a statement to
// a fixed program. Unlike package web it runs programs and writes files, so it
// answers only its own page. All judging is package job's.
package workbench

import (
	"context"
	"crypto/rand"
	"embed"
	"net"
	"net/http"
	"sync"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/web"
	"example.com/simpan/internal/web/site"
	"example.com/simpan/internal/workbench/workspace"
)

//go:embed page
var page embed.FS

// maxRequest leaves room for a text of workspace.MaxText, however JSON spells it.
const maxRequest = 8 << 20

// A Workbench is one folder, and what is being judged in it.
type Workbench struct {
	files  *workspace.Workspace
	secret string
	// runs counts the jobs under way.
	runs sync.WaitGroup
	// previewing bounds the memory that previews take.
	previewing sync.Mutex

	mu        sync.Mutex
	ctx       context.Context // ends every job
	benches   map[string]*bench
	companion companionStatus
}

// Open makes a workbench in dir, which must be closed.
func Open(dir string) (*Workbench, error) {
	files, err := workspace.Open(dir)
	if err != nil {
		return nil, err
	}
	return &Workbench{files: files, secret: rand.Text(), benches: map[string]*bench{}}, nil
}

// Close releases the folder.
func (w *Workbench) Close() error { return w.files.Close() }

// Dir is the whole path of the folder.
func (w *Workbench) Dir() string { return w.files.Dir }

// URL is the page's address on a listener, with the secret.
func (w *Workbench) URL(listener net.Listener) string {
	return "http://" + listener.Addr().String() + "/?secret=" + w.secret
}

// Serve answers the page, and Competitive Companion unless its listener is nil.
// When ctx ends it stops every job, and returns once their processes are gone.
func (w *Workbench) Serve(ctx context.Context, listener, companion net.Listener) error {
	ctx, cancel := context.WithCancel(ctx)
	w.ctx = ctx
	var receiving sync.WaitGroup
	if companion != nil {
		w.companion.Port = companion.Addr().(*net.TCPAddr).Port
		receiving.Go(func() {
			_ = site.Serve(ctx, companion, onlyLocal(companion, http.HandlerFunc(w.receive))) // the page is of use without it
		})
	}
	err := site.Serve(ctx, listener, site.WithHeaders(onlyLocal(listener, onlyOwnPage(w.routes()))))
	w.mu.Lock()
	cancel() // under the lock, so that no job starts after it
	w.mu.Unlock()
	receiving.Wait()
	w.runs.Wait()
	return err
}

func (w *Workbench) routes() http.Handler {
	api := http.NewServeMux()
	api.Handle("POST /api/listing", route(w.listing))
	api.Handle("POST /api/create", route(w.create))
	api.Handle("POST /api/state", route(w.state))
	api.Handle("POST /api/preview", route(w.preview))
	api.Handle("POST /api/save", route(w.save))
	api.Handle("POST /api/paste", route(w.paste))
	api.Handle("POST /api/remove", route(w.remove))
	api.Handle("POST /api/choose", route(w.choose))
	api.Handle("POST /api/run", route(w.run))
	api.Handle("POST /api/stop", route(w.stop))
	api.Handle("POST /api/input", route(w.input))
	api.Handle("POST /api/keep", route(w.keep))
	api.Handle("POST /api/sample", route(w.addSample))
	api.Handle("POST /api/forget", route(w.forget))

	mux := http.NewServeMux()
	mux.Handle("/api/", withSecret(w.secret, api))
	// These are the same for everyone.
	mux.Handle("GET /{$}", site.File(page, "page/index.html"))
	mux.Handle("GET /page/", site.Files(page))
	mux.Handle("GET /static/", site.Files(web.Static))
	mux.Handle("GET /static/catalogue.json", site.Catalogue("page", "bench"))
	return mux
}

// route serves a function from a JSON request to a JSON answer. As in package web,
// what the user can mend is an ordinary answer, with the status 200.
func route[Request, Answer any](answer func(*http.Request, Request) (Answer, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		if !site.ReadJSON(w, r, maxRequest, &request) {
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), site.AnswerTimeout)
		defer cancel()
		if value, err := answer(r.WithContext(ctx), request); err != nil {
			site.WriteJSON(w, r, http.StatusOK, map[string]site.Fault{"fault": {Cause: msg.Of(err).In(site.Locale(r))}})
		} else {
			site.WriteJSON(w, r, http.StatusOK, value)
		}
	})
}

// none is a request or an answer with nothing to say.
type none struct{}
