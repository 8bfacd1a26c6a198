package mcpcmd

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/event"
)

func TestTheStructuredContentIsWholeAndNoDearerThanTheProse(t *testing.T) {
	c := connect(t, "--save", filepath.Join(t.TempDir(), "game.json"))
	for _, call := range [][3]string{
		{"start", `{"adventure":"starter/bell_cellars","seed":1}`, "Mode: town"},
		{"act", `{"command":{"command_type":"enter_dungeon","dungeon_id":"bell_cellars"}}`, "Exits"},
		{"act", `{"command":{"command_type":"drop_items","character_id":"character-0001","coins":{"gp":1}}}`, "On the floor [pile]: 1 gp."},
		{"load", `{}`, "Latest events:"},
		{"look", `{}`, "Party"},
		{"lookup", `{"name":"goblin"}`, "Goblin"},
		{"simulate", `{"foes":[{"monster":"goblin"}],"trials":10}`, "In 10 fights"},
	} {
		a := c.expect(call[0], call[1], call[2])
		var structured struct{ Text string }
		if err := json.Unmarshal([]byte(a.data), &structured); err != nil || structured.Text != a.prose || len(a.data) > len(a.prose)*11/10+400 {
			t.Errorf("%s says %d bytes:\n%s\nand has %d:\n%s", call[0], len(a.prose), a.prose, len(a.data), a.data)
		}
	}
	a := c.expect("actions", `{}`, "")
	for _, o := range c.offers() {
		if !strings.Contains(a.prose, o.Label) {
			t.Errorf("the prose lacks %q", o.Label)
		}
	}
	if len(a.data) > len(a.prose)*3/2 {
		t.Errorf("the actions are %d bytes as prose, and %d as data", len(a.prose), len(a.data))
	}
}

func TestLongDataComesInBothFormsWhenAskedFor(t *testing.T) {
	c := connect(t)
	c.expect("start", `{}`, "")
	for _, call := range [][3]string{
		{"look", `{"data":true}`, `"explored"`},
		{"look", `{"secrets":true}`, `"world"`},
		{"act", `{"command":{"command_type":"rest","kind":"turn"},"data":true}`, `"event_type"`},
		{"lookup", `{"name":"goblin","data":true}`, `"fields"`},
	} {
		if a := c.expect(call[0], call[1], call[2]); !strings.Contains(a.data, call[2]) {
			t.Errorf("%s %s has no %s in its structured content", call[0], call[1], call[2])
		}
	}
}

func TestNoSchemaHasAListOfTypes(t *testing.T) {
	c := connect(t)
	tools, err := c.ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	listed, _ := json.Marshal(tools)
	c.heard.Write(listed)
	c.expect("start", `{}`, "")
	for _, name := range []string{"resolve_battle_round", "set_flag", "add_member"} {
		c.expect("actions", `{"command_type":"`+name+`"}`, "Schema: ")
	}
	if _, after, found := strings.Cut(c.heard.String(), `"type":[`); found {
		t.Errorf("one has the types %.60s", after)
	}
}

func TestFiguresAreTheSameBareOrInQuotes(t *testing.T) {
	const seed = "123456789012345678901234567"
	c := connect(t)
	bare := c.expect("simulate", `{"foes":[{"monster":"orc","count":4}],"trials":20,"distance":30,"seed":`+seed+`}`, "In 20 fights")
	quoted := c.expect("simulate", `{"foes":[{"monster":"orc","count":"4"}],"trials":"20","distance":"30","seed":"`+seed+`"}`, "")
	if bare != quoted || !strings.Contains(bare.data, seed) {
		t.Errorf("bare: %s\nquoted: %s", bare.data, quoted.data)
	}
	c.expectError("simulate", `{"foes":[{"monster":"orc"}],"trials":"many"}`, "trials")
	c.expectError("start", `{"seed":1.5}`, "seed")
}

func TestASimulationStopsWithItsCallOrItsServer(t *testing.T) {
	for _, ending := range []string{"call", "server"} {
		t.Run(ending, func(t *testing.T) {
			table, err := newTable(new(cli.Game), event.Referee, io.Discard)
			if err != nil {
				t.Fatal(err)
			}
			short, cancel := context.WithCancel(t.Context())
			calling, running := short, t.Context()
			if ending == "server" {
				calling, running = running, calling
			}
			server, ended := table.server(running), make(chan error, 1)
			addStoppable(server, table, func(call context.Context, args simulateArgs) (reply, error) {
				cancel()
				r, err := table.simulate(call, args)
				ended <- err
				return r, err
			}, &mcp.Tool{Name: "simulate"})
			near, far := mcp.NewInMemoryTransports()
			if _, err := server.Connect(t.Context(), far, nil); err != nil {
				t.Fatal(err)
			}
			client, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), near, nil)
			if err != nil {
				t.Fatal(err)
			}
			defer client.Close()
			const long = `{"foes":[{"monster":"ogre"}],"trials":100000}`
			_, _ = client.CallTool(calling, &mcp.CallToolParams{Name: "simulate", Arguments: json.RawMessage(long)})
			if err := <-ended; !errors.Is(err, context.Canceled) {
				t.Errorf("it ended with %v", err)
			}
		})
	}
}
