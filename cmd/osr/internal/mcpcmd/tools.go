package mcpcmd

import (
	"context"
	"encoding/json"
	"runtime/debug"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	instructions = "This is a game of B/X dungeon adventure (Old-School Essentials). The engine rolls every die and applies every rule, " +
		"so never invent a result. Call start or load. Then call actions to see what can be done, act to do it, and look to take stock. " +
		"Call errand to explore or go to a known place in one call. "
	refereeBrief = "You are the referee. Lines marked (secret), the referee's view and the adventure's key are for you alone: keep them from the players."
	playerBrief  = "You play the party, and know only what it has found out."
)

// server offers the tools.
func (t *table) server(running context.Context) *mcp.Server {
	brief, books := playerBrief, "the classes, the spells, and the shop's equipment"
	if t.referee() {
		brief, books = refereeBrief, "monsters, spells, items, classes, house rules, tables, parties, and adventures with their maps and keys"
	}
	about := &mcp.Implementation{Name: "osr"}
	if build, ok := debug.ReadBuildInfo(); ok {
		about.Version = build.Main.Version
	}
	s := mcp.NewServer(about, &mcp.ServerOptions{Instructions: instructions + brief})
	s.AddReceivingMiddleware(cancelWith(running))
	changes := &mcp.ToolAnnotations{OpenWorldHint: new(false)}
	reads := &mcp.ToolAnnotations{OpenWorldHint: new(false), ReadOnlyHint: true}
	add(s, t, t.start, &mcp.Tool{Name: "start", Annotations: changes,
		Description: "Start a game, with the party in town. Every argument is optional. " + t.choices()})
	add(s, t, t.load, &mcp.Tool{Name: "load", Annotations: changes,
		Description: "Go on from the saved game, and recall its latest events. It takes the place of any game in play."})
	add(s, t, t.look, &mcp.Tool{Name: "look", Annotations: reads,
		Description: "Describe the place, its exits, any foes, the party and its quests. It takes no game time."})
	add(s, t, t.actions, &mcp.Tool{Name: "actions", Annotations: reads,
		Description: "List what can be done now, as commands ready for act. Name one command_type to get all its offers and the JSON Schema of its arguments."})
	add(s, t, t.act, &mcp.Tool{Name: "act", Annotations: changes,
		Description: "Send one command, and learn what happens. A refused command changes nothing, and says why. " +
			"A command may stop at a question, which must be answered before any other."})
	add(s, t, t.errand, &mcp.Tool{Name: "errand", Annotations: changes,
		Description: "Have many commands sent for you: explore, go to a known place, travel for days, make a light, restock, share coins, " +
			"or rest until healed. It goes by what the party knows, and stops when anything happens. With no id it lists them."})
	add(s, t, t.lookup, &mcp.Tool{Name: "lookup", Annotations: reads,
		Description: "Read the rule books: " + books + ". A whole name or id gives the entry, a part lists matches, and a kind alone lists that kind."})
	if t.referee() { // the odds would give a monster away
		addStoppable(s, t, t.simulate, &mcp.Tool{Name: "simulate", Annotations: reads,
			Description: "Play a fight many times with dice of its own, and report the odds. The game in play is not touched."})
	}
	return s
}

// cancelWith cancels the calls that are under way when running ends. The SDK would wait for them.
func cancelWith(running context.Context) mcp.Middleware {
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			defer context.AfterFunc(running, cancel)()
			return next(ctx, method, request)
		}
	}
}

// add offers a tool that is soon done.
func add[In any](s *mcp.Server, t *table, run func(In) (reply, error), tool *mcp.Tool) {
	addStoppable(s, t, func(_ context.Context, in In) (reply, error) { return run(in) }, tool)
}

// addStoppable offers a tool. Calls run one at a time, as a session requires, and one that is cancelled as it waits is not run.
func addStoppable[In any](s *mcp.Server, t *table, run func(context.Context, In) (reply, error), tool *mcp.Tool) {
	tool.InputSchema = schemaOf[In]()
	// The SDK checks the arguments. They are read again, since its own copy rounds large numbers.
	mcp.AddTool(s, tool, func(ctx context.Context, call *mcp.CallToolRequest, _ json.RawMessage) (*mcp.CallToolResult, any, error) {
		var in In
		if written := call.Params.Arguments; len(written) > 0 {
			if err := json.Unmarshal(written, &in); err != nil {
				return nil, nil, err
			}
		}
		t.busy.Lock()
		defer t.busy.Unlock()
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		r, err := run(ctx, in)
		if err != nil {
			return nil, nil, err
		}
		result, err := r.result()
		return result, nil, err
	})
}
