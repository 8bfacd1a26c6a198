package mcpcmd

import (
	"encoding/json"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// A client is the SDK's client, joined to osr mcp by pipes.
type client struct {
	*mcp.ClientSession
	t     *testing.T
	quit  func()
	heard strings.Builder // every byte that the server has sent in a result
}

func connect(t *testing.T, flags ...string) *client {
	t.Helper()
	stdin, requests := io.Pipe()
	replies, stdout := io.Pipe()
	cmd, done := command(), make(chan error)
	cmd.SetArgs(append([]string{}, flags...))
	cmd.SetIn(stdin)
	cmd.SetOut(stdout)
	cmd.SetErr(t.Output())
	go func() {
		err := cmd.Execute()
		_, _ = stdin.Close(), stdout.Close()
		done <- err
	}()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.IOTransport{Reader: replies, Writer: requests}, nil)
	if err != nil {
		t.Fatal(err, <-done)
	}
	quit := sync.OnceFunc(func() {
		_ = session.Close()
		if err := <-done; err != nil {
			t.Error("osr mcp ended with:", err)
		}
	})
	t.Cleanup(quit)
	return &client{ClientSession: session, t: t, quit: quit}
}

type answer struct {
	prose, data string
	failed      bool
}

func (c *client) try(tool, args string) answer {
	c.t.Helper()
	result, err := c.CallTool(c.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(args)})
	if err != nil {
		c.t.Fatal(tool, args, err)
	}
	data, _ := json.Marshal(result.StructuredContent)
	a := answer{result.Content[0].(*mcp.TextContent).Text, string(data), result.IsError}
	if !a.failed && (a.prose == "" || data[0] != '{') {
		c.t.Errorf("%s %s lacks prose or data: %+v", tool, args, a)
	}
	c.heard.WriteString(a.prose + "\n" + a.data + "\n")
	return a
}

func (c *client) expect(tool, args, want string) answer {
	c.t.Helper()
	a := c.try(tool, args)
	if a.failed || !strings.Contains(a.prose, want) {
		c.t.Fatalf("%s %s should say %q, and says:\n%s", tool, args, want, a.prose)
	}
	return a
}

func (c *client) expectError(tool, args, want string) {
	c.t.Helper()
	if a := c.try(tool, args); !a.failed || !strings.Contains(a.prose, want) {
		c.t.Errorf("%s %s should fail with %q, and says:\n%s", tool, args, want, a.prose)
	}
}

func (c *client) act(command, want string) answer {
	c.t.Helper()
	return c.expect("act", `{"command":`+command+`}`, want)
}

type offer struct {
	Label   string
	Command json.RawMessage
}

func (c *client) offers() (offers []offer) {
	c.t.Helper()
	var listed struct{ Actions []struct{ Offers []offer } }
	if err := json.Unmarshal([]byte(c.expect("actions", `{}`, "").data), &listed); err != nil {
		c.t.Fatal(err)
	}
	for _, action := range listed.Actions {
		offers = append(offers, action.Offers...)
	}
	return offers
}

// choose sends the first offer whose command holds that text.
func (c *client) choose(part, want string) answer {
	c.t.Helper()
	for _, o := range c.offers() {
		if strings.Contains(string(o.Command), part) {
			return c.act(string(o.Command), want)
		}
	}
	c.t.Fatalf("no offer holds %q:\n%s", part, c.try("actions", `{}`).prose)
	return answer{}
}
