package sdk

import (
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/osr/osr/plugins/protocol"
)

func TestSchemasComeFromStructs(t *testing.T) {
	type args struct {
		TargetID Creature `doc:"Whom."`
		MaxHP    int      `min:"-1" max:"9" default:"2"`
		Ink      string   `json:"colour,omitempty" choices:"red, black" default:"red"`
		Loud     bool
		Skipped  float64 `json:"-"`
	}
	fields, err := fieldsOf(reflect.TypeFor[args]())
	want := []*protocol.Field{
		{Name: "target_id", Type: "creature", Description: "Whom."},
		{Name: "max_hp", Type: "integer", Min: new(int32(-1)), Max: new(int32(9)), DefaultJson: "2"},
		{Name: "colour", Type: "text", Choices: []string{"red", "black"}, DefaultJson: `"red"`},
		{Name: "loud", Type: "boolean"},
	}
	if err != nil || !proto.Equal(&protocol.Command{Args: fields}, &protocol.Command{Args: want}) {
		t.Errorf("got %v, %v", fields, err)
	}
	var got args
	if err := decodeFields(`{"target_id": "a", "max_hp": 3, "colour": "black", "other": 1}`, &got); err != nil || got != (args{TargetID: "a", MaxHP: 3, Ink: "black"}) {
		t.Errorf("decoded %+v, %v", got, err)
	}
}

func faultOf[S any](p Plugin[S]) error {
	_, err := newServer(p)
	return err
}

func eventFault[F any]() error {
	return faultOf(Plugin[int]{Events: []EventType{Event[F]{Name: "a"}, Event[F]{Name: "b"}}})
}

func TestAuthorsMistakesAreNamed(t *testing.T) {
	type (
		list  struct{ Names []string }
		bound struct {
			N int `min:"one"`
		}
		fallback struct {
			N int `default:"yes"`
		}
		hidden struct{ count int }
	)
	_ = hidden{}.count
	for want, err := range map[string]error{
		"sdk.list.Names: its type is []string": eventFault[list](),
		`the min "one" is not an integer`:      eventFault[bound](),
		`the default "yes" is not of type int`: eventFault[fallback](),
		"int is not a struct":                  eventFault[int](),
		"a and b each need a struct":           eventFault[struct{}](),
		"sdk.hidden.count would not be saved":  faultOf(Plugin[hidden]{}),
		"command idle has no Run":              faultOf(Plugin[int]{Handlers: []Handler[int]{Command[int, struct{}]{Name: "idle"}}}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheSDKLinksNoneOfTheEngine(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, heavy := range []string{"/osr/engine", "/osr/internal", "lua", "sqlite", "charm"} {
		if strings.Contains(string(out), heavy) {
			t.Errorf("the SDK depends on %s", heavy)
		}
	}
}
