package sdk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"

	"github.com/osr/osr/plugins/protocol"
)

// Serve runs the plugin until osr has gone, and never returns. Nothing may be
// printed to standard output before it is called.
func Serve[S any](p Plugin[S]) {
	s, err := newServer(p)
	if handshake := protocol.Handshake(); err == nil && os.Getenv(handshake.MagicCookieKey) != handshake.MagicCookieValue {
		err = fmt.Errorf("this is a plugin for osr; try: osr play --plugin %s", os.Args[0])
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", p.Name, err)
		os.Exit(1)
	}
	plugin.Serve(&plugin.ServeConfig{
		HandshakeConfig: protocol.Handshake(), Plugins: protocol.Set(s), Logger: hclog.New(&hclog.LoggerOptions{Level: hclog.Error, DisableTime: true}),
		GRPCServer: func(options []grpc.ServerOption) *grpc.Server {
			// Kept workers spare each handler the growing of a fresh stack. A report is as large as its command.
			return grpc.NewServer(append(options, grpc.NumStreamWorkers(4), grpc.MaxRecvMsgSize(math.MaxInt32))...)
		},
	})
	os.Exit(0)
}

type route struct {
	kind protocol.Request_Kind
	name string
}

type server[S any] struct {
	protocol.UnimplementedPluginServer
	plugin   Plugin[S]
	manifest *protocol.Manifest
	events   map[reflect.Type]string
	handlers map[route]handlerFunc[S]
	// stderr is the real one. go-plugin swaps in a pipe that may lose its last lines.
	stderr *os.File
}

func newServer[S any](p Plugin[S]) (*server[S], error) {
	s := &server[S]{plugin: p, events: map[reflect.Type]string{}, handlers: map[route]handlerFunc[S]{}, stderr: os.Stderr}
	s.manifest = &protocol.Manifest{
		Name: p.Name, Version: p.Version, Description: p.Description,
		StateVersion: uint32(p.StateVersion), PackToml: p.Pack, Observer: p.Observe != nil,
	}
	for _, e := range p.Events {
		declared, goType, err := e.declare()
		if err != nil {
			return nil, fmt.Errorf("event %s: %w", declared.Name, err)
		}
		if other, taken := s.events[goType]; taken {
			return nil, fmt.Errorf("the events %s and %s each need a struct of their own", other, declared.Name)
		}
		s.events[goType], s.manifest.Events = declared.Name, append(s.manifest.Events, declared)
	}
	for _, handler := range p.Handlers {
		if err := handler.register(s); err != nil {
			return nil, err
		}
	}
	if t := reflect.TypeFor[S](); t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			if !field.IsExported() && !field.Anonymous {
				return nil, fmt.Errorf("%v.%s would not be saved; start its name with a capital", t, field.Name)
			}
		}
	}
	return s, nil
}

func (s *server[S]) Attach(_ *protocol.AttachRequest, stream protocol.Plugin_AttachServer) error {
	if err := stream.Send(s.manifest); err != nil {
		_, _ = fmt.Fprintln(s.stderr, err)
		os.Exit(1)
	}
	<-stream.Context().Done()
	os.Exit(0)
	return nil
}

func (s *server[S]) Observe(_ context.Context, report *Report) (*protocol.ObserveReply, error) {
	return &protocol.ObserveReply{}, s.guard(func() error { return s.plugin.Observe(report) })
}

func (s *server[S]) Handle(stream protocol.Plugin_HandleServer) error {
	first, err := stream.Recv()
	if err != nil {
		return err
	}
	done := &protocol.Done{}
	err = s.guard(func() error {
		state, err := s.run(&Game{stream: stream, events: s.events}, first.GetRequest())
		done.StateJson = encode(state)
		return err
	})
	if refused, ok := errors.AsType[*refusal](err); ok {
		done.Refusal = &protocol.Refusal{Code: refused.code, Reason: refused.reason}
	} else if err != nil {
		done.Failure = strings.ToValidUTF8("it failed: "+err.Error(), "?")
	}
	return stream.Send(&protocol.PluginMessage{Body: &protocol.PluginMessage_Done{Done: done}})
}

func (s *server[S]) run(g *Game, request *protocol.Request) (state S, err error) {
	if request.GetKind() == protocol.Request_KIND_UPGRADE {
		if s.plugin.Upgrade == nil {
			return state, errors.New("it has no Upgrade function")
		}
		return s.plugin.Upgrade(int(request.StateVersion), json.RawMessage(request.StateJson))
	}
	handler := s.handlers[route{request.GetKind(), request.GetName()}]
	if handler == nil {
		return state, fmt.Errorf("it has no handler for %v", request.GetKind())
	}
	if err := json.Unmarshal([]byte(request.StateJson), &state); err != nil {
		return state, fmt.Errorf("the saved state does not fit a %T; raise StateVersion and write an Upgrade: %w", state, err)
	}
	if request.Kind != protocol.Request_KIND_EVENT {
		var sender struct{ CharacterID Creature }
		if err := decodeFields(request.InputJson, &sender); err != nil {
			return state, err
		}
		g.Actor = sender.CharacterID
	}
	err = handler(g, &state, request.InputJson)
	return state, err
}

// guard turns a panic into an error that points at the author's code.
func (s *server[S]) guard(run func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case abandoned:
			err = cause
		default:
			err = fmt.Errorf("panic at %s: %v", panicSite(), cause)
			_, _ = fmt.Fprintf(s.stderr, "%v\n%s", err, debug.Stack())
		}
	}()
	return run()
}

// panicSite returns the innermost place on the stack outside the runtime and this package.
func panicSite() string {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	own := reflect.TypeFor[Game]().PkgPath() + "."
	for {
		frame, more := frames.Next()
		if !more || !strings.HasPrefix(frame.Function, "runtime.") && !strings.HasPrefix(frame.Function, "internal/") && !strings.HasPrefix(frame.Function, own) {
			return fmt.Sprintf("%s:%d", filepath.Base(frame.File), frame.Line)
		}
	}
}
