package verbs

import (
	"slices"
	"testing"

	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

type pokeArgs struct {
	Target who
	Times  int    `arg:"default=2"`
	With   string `arg:"optional"`
	Notes  Value  `arg:"type=table,optional"`
}

func TestAVerbsParametersAreTheFieldsOfItsStruct(t *testing.T) {
	got := Deed("poke", "", func(*Call, game, pokeArgs) {}).Params
	want := []Param{{"target", "Creature", false, 0}, {"times", "number", true, 2}, {"with", "string", true, 0}, {"notes", "table", true, 0}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACallKeepsNoArgumentOfTheOneBefore(t *testing.T) {
	var got []pokeArgs
	poke := Deed("poke", "", func(_ *Call, _ game, a pokeArgs) { got = append(got, a) })
	ann, notes := &kernel.Creature{}, &tree.Node{Kind: tree.Table}
	poke.do(nil, game{}, lists.Map([]Value{Creature(ann), tree.Int(0), text("stick"), notes}, DatumOf))
	poke.do(nil, game{}, lists.Map([]Value{Creature(ann), nil, nil, nil}, DatumOf))
	if want := []pokeArgs{{ann, 0, "stick", notes}, {ann, 2, "", nil}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASlipInATagStopsTheDeclaration(t *testing.T) {
	type slipArgs struct {
		Times int `arg:"optinal"`
	}
	defer func() {
		if got, want := recover(), `verbs: poke: times: unknown setting "optinal"`; got != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}()
	Deed("poke", "", func(*Call, game, slipArgs) {})
}

func BenchmarkBindingArguments(b *testing.B) {
	poke := Deed("poke", "", func(*Call, game, pokeArgs) {})
	args := lists.Map([]Value{Creature(&kernel.Creature{}), tree.Int(3), text("stick"), nil}, DatumOf)
	b.ReportAllocs()
	for b.Loop() {
		poke.do(nil, game{}, args)
	}
}
