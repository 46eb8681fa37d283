package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type object = map[string]any

// A bidi is a connection that speaks WebDriver BiDi: https://w3c.github.io/webdriver-bidi/.
type bidi struct {
	conn     *websocket.Conn
	lastID   atomic.Int64
	waiting  sync.Map // a channel for each command's reply, by its ID
	consoles sync.Map // a func(string) for each tab, by its ID
	lost     chan struct{}
}

type bidiMessage struct {
	ID             int64
	Error, Message string
	Result         json.RawMessage
	Params         struct { // of log.entryAdded, the one event asked for
		Text   string
		Source struct{ Context string }
	}
}

func dialBiDi(ctx context.Context, url string) (*bidi, error) {
	conn, _, err := websocket.Dial(ctx, url, nil)
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	b := &bidi{conn: conn, lost: make(chan struct{})}
	go b.listen()
	return b, nil
}

func (b *bidi) listen() {
	defer close(b.lost)
	for {
		var m bidiMessage
		if wsjson.Read(context.Background(), b.conn, &m) != nil {
			return
		}
		if reply, ok := b.waiting.LoadAndDelete(m.ID); ok {
			reply.(chan bidiMessage) <- m
		} else if console, ok := b.consoles.Load(m.Params.Source.Context); ok {
			console.(func(string))(m.Params.Text)
		}
	}
}

// call sends a command, and decodes its reply into result unless that is nil.
func (b *bidi) call(ctx context.Context, method string, params object, result any) error {
	id, reply := b.lastID.Add(1), make(chan bidiMessage, 1)
	b.waiting.Store(id, reply)
	if err := wsjson.Write(ctx, b.conn, object{"id": id, "method": method, "params": params}); err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		return fmt.Errorf("%s: %w", method, ctx.Err())
	case <-b.lost:
		return fmt.Errorf("%s: the browser has gone", method)
	case m := <-reply:
		if m.Error != "" {
			return fmt.Errorf("%s: %s: %s", method, m.Error, m.Message)
		}
		if result == nil {
			return nil
		}
		return json.Unmarshal(m.Result, result)
	}
}
