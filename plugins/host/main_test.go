package host_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/host"
	"github.com/osr/osr/plugins/sdk"
)

// The test binary is also every plugin in these tests: "as ROLE" makes it play one.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "as" {
		os.Exit(m.Run())
	}
	switch role := os.Args[2]; role {
	case "ledger":
		sdk.Serve(ledger())
	case "ledger2":
		sdk.Serve(ledger2())
	case "echo":
		sdk.Serve(echo)
	case "counter":
		sdk.Serve(sdk.Plugin[none]{Name: "counter", Version: "1", Observe: count})
	case "host":
		hostAHungPlugin()
	default:
		serveRogue(role)
	}
}

func self(t testing.TB) string {
	t.Helper()
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func start(t testing.TB, role string, options host.Options) *host.Plugin {
	t.Helper()
	options.Args = []string{"as", role}
	plugin, err := host.Start(self(t), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(plugin.Stop)
	return plugin
}

func command(name, fields string) string {
	return fmt.Sprintf(`{"command_type": %q, "character_id": "character-0001"%s}`, name, strings.TrimSuffix(", "+fields, ", "))
}

func save(t testing.TB, game *session.Session) []byte {
	t.Helper()
	data, err := game.Save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func wantError(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("got the error %v, want one with %q", err, part)
		}
	}
}

// A log can be read while a plugin writes to it.
type log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *log) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(data)
}

func (l *log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
