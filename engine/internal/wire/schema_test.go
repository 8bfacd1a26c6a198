package wire_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"reflect"
	"testing"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/reference"
)

// The other tests validate against each type's own schema. This one shows that
// those are what a client is given.
func TestTheProgramPrintsTheSameSchemas(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program")
	}
	run := exec.CommandContext(t.Context(), "go", "run", "./cmd/osr", "schema")
	run.Dir, run.Stderr = reference.Root(t), os.Stderr
	var printed struct{ Events map[string]table }
	if err := json.Unmarshal(must(run.Output()), &printed); err != nil {
		t.Fatal(err)
	}
	for _, kind := range new(event.Registry).Types() {
		var own table
		if err := json.Unmarshal(must(json.Marshal(kind.Schema())), &own); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(printed.Events[kind.Name], own) {
			t.Errorf("%s: printed %v, want %v", kind.Name, printed.Events[kind.Name], own)
		}
	}
}
