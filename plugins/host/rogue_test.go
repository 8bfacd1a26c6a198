package host_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"

	"github.com/osr/osr/plugins/protocol"
)

// A rogue speaks the protocol by hand, with none of the SDK's care. A stubborn one does not
// even exit when its host goes.
type rogue struct {
	protocol.UnimplementedPluginServer
	manifest *protocol.Manifest
	stderr   *os.File
}

func serveRogue(role string) {
	r := &rogue{stderr: os.Stderr, manifest: &protocol.Manifest{
		Name: "rogue", Version: "1",
		Commands: []*protocol.Command{{Name: "act", Args: []*protocol.Field{{Name: "how"}}}},
		Events:   []*protocol.EventType{{Name: "seen", Message: "Seen {n}.", Fields: []*protocol.Field{{Name: "n", Type: "integer"}}}},
	}}
	handshake := protocol.Handshake()
	switch m := r.manifest; role {
	case "prints":
		fmt.Println("loading tables...")
	case "prints with no newline":
		fmt.Print("loading")
	case "future":
		handshake.ProtocolVersion = 2
	case "crashes":
		panic("no tables")
	case "named srd":
		m.Name = "srd"
	case "named badly":
		m.Name = "../Rogue"
	case "command twice":
		m.Commands = append(m.Commands, m.Commands[0])
	case "many commands":
		m.Commands = slices.Repeat(m.Commands, 201)
	case "many events":
		m.Events = slices.Repeat(m.Events, 201)
	case "many subscriptions":
		m.Subscriptions = slices.Repeat([]string{"day"}, 201)
	case "no handshake":
		time.Sleep(time.Minute)
	case "no manifest":
		r.manifest = nil
	case "event in pack":
		m.PackToml = "[events.seen]\nmessage = 'Mine.'"
	case "takes a condition":
		m.PackToml = "[conditions.asleep]\nhidden = true"
	case "bad pack":
		m.PackToml = "[monsters.imp]\nhd = 1\nmoral = 7"
	case "bad field":
		m.Events[0].Fields[0].Type = "float"
	case "bad subscription":
		m.Subscriptions = []string{"dayy"}
	case "observer":
		m.Observer = true
	case "counting observer":
		m.Observer, m.Description = true, "counts"
	case "hoarder":
		m.Subscriptions = []string{"turn"}
	case "huge manifest":
		m.PackToml = strings.Repeat("#", 5<<20)
	case "long description":
		m.Description = strings.Repeat("x", 1<<20)
	case "fickle":
		m.Version = fmt.Sprint(os.Getpid())
	}
	plugin.Serve(&plugin.ServeConfig{HandshakeConfig: handshake, Plugins: protocol.Set(r), GRPCServer: plugin.DefaultGRPCServer, Logger: hclog.NewNullLogger()})
}

func (r *rogue) Attach(_ *protocol.AttachRequest, stream protocol.Plugin_AttachServer) error {
	if r.manifest == nil {
		time.Sleep(time.Minute)
	}
	err := stream.Send(r.manifest)
	<-stream.Context().Done()
	if os.Getenv("OSR_PLUGIN_STUBBORN") != "" {
		return err
	}
	os.Exit(0)
	return nil
}

func (r *rogue) Observe(_ context.Context, report *protocol.Report) (*protocol.ObserveReply, error) {
	if r.manifest.Description != "counts" {
		panic("out of ink")
	}
	return &protocol.ObserveReply{}, count(report)
}

func (r *rogue) Handle(stream protocol.Plugin_HandleServer) error {
	first, err := stream.Recv()
	if err != nil {
		return err
	}
	if first.GetRequest().Kind == protocol.Request_KIND_EVENT { // the state grows by a byte each time
		state := `"` + strings.Repeat("x", max(len(first.GetRequest().StateJson), 900_000)) + `"`
		return stream.Send(&protocol.PluginMessage{Body: &protocol.PluginMessage_Done{Done: &protocol.Done{StateJson: state}}})
	}
	call := func(object, member, args string) bool {
		_ = stream.Send(&protocol.PluginMessage{Body: &protocol.PluginMessage_Call{Call: &protocol.Call{Object: object, Member: member, ArgsJson: args}}})
		_, err := stream.Recv()
		return err == nil
	}
	// Every fault comes after a roll and a change, so that there is something to undo.
	call("game", "roll", `["1d20"]`)
	call("character-0001", "gain", `[{"gp": 5}]`)
	done := &protocol.Done{StateJson: `{"acted": true}`}
	switch strings.Split(first.GetRequest().InputJson, `"`)[3] {
	case "well":
		call("game", "emit", `["seen", {"n": 1}]`)
	case "panics":
		panic("the rod broke")
	case "exits":
		os.Exit(3)
	case "hangs":
		fmt.Fprintln(r.stderr, "pid", os.Getpid())
		time.Sleep(time.Minute)
	case "undeclared event":
		call("game", "emit", `["sen", {}]`)
	case "built-in event":
		call("game", "emit", `["death", {"target_id": "character-0001"}]`)
	case "mistyped event":
		call("game", "emit", `["seen", {"n": "one"}]`)
	case "extra field":
		call("game", "emit", `["seen", {"n": 1, "visibility": "referee"}]`)
	case "broken json":
		call("game", "emit", `["seen", {"n":`)
	case "unknown verb":
		call("game", "rol", `["1d6"]`)
	case "unknown creature":
		call("monster-0099", "kill", "")
	case "flood of calls":
		for call("game", "round", "") {
			continue
		}
	case "flood of bytes":
		for call("game", "flag", `["`+strings.Repeat("x", 1<<20)+`"]`) {
			continue
		}
	case "huge message":
		call("game", "tell", strings.Repeat("x", 5<<20))
	case "huge failure":
		done.Failure = strings.Repeat("x", 5<<20)
	case "long code":
		done.Refusal = &protocol.Refusal{Code: strings.Repeat("x", 201)}
	case "flood of output":
		fmt.Fprint(r.stderr, strings.Repeat("\x1b[2Jchatter\n", 10_000))
		os.Exit(1)
	case "long line":
		fmt.Fprintln(r.stderr, strings.Repeat("#", 5000))
		os.Exit(1)
	case "huge state":
		done.StateJson = `"` + strings.Repeat("x", 1<<20) + `"`
	case "deep state":
		done.StateJson = strings.Repeat("[", 17) + "1" + strings.Repeat("]", 17)
	case "broken state":
		done.StateJson = `1, "version": 9`
	case "late refusal":
		done.Refusal = &protocol.Refusal{Code: "no"}
	case "empty message":
		return stream.Send(&protocol.PluginMessage{})
	case "no done":
		return nil
	}
	return stream.Send(&protocol.PluginMessage{Body: &protocol.PluginMessage_Done{Done: done}})
}
