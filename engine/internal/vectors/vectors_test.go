// Package vectors checks the kernel against known answers.
package vectors

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/internal/reference"
	"github.com/osr/osr/internal/wirecheck"
)

type object = map[string]any

// A vector is one case being run.
type vector struct {
	*testing.T
	*kernel.World
	raw     json.RawMessage
	seed    dice.Seed
	streams map[string]*dice.Stream // those that are not the world's
	given   int                     // effects that stand for the case's modifiers
}

var runners = map[string]func(*vector) object{
	"rng": rng, "dice": expression, "creation": creation, "advancement": advancement, "drain": drain,
	"spawn": spawn, "attack": attack, "save": save, "morale": morale, "reaction": reaction,
	"initiative": initiative, "targeting": targeting, "turning": turning, "spells": spells, "treasure": treasure,
}

func TestVectors(t *testing.T) {
	files := reference.Files(t, "vectors/*.jsonl")
	cat, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		kind := strings.TrimSuffix(filepath.Base(file), ".jsonl")
		t.Run(kind, func(t *testing.T) {
			if runners[kind] == nil {
				t.Fatal("nothing runs this kind of vector")
			}
			for _, raw := range reference.Values[json.RawMessage](t, file) {
				v := &vector{T: t, raw: raw, streams: map[string]*dice.Stream{}}
				head := struct {
					ID      string
					Seed    dice.Seed
					Ruleset catalog.Ruleset
					Expect  object
				}{Ruleset: catalog.DefaultRules()}
				head.Ruleset.Ammunition = false // osrlib counts none
				v.read(&head)
				v.seed = head.Seed
				if v.World, err = kernel.NewWorld(cat, head.Ruleset, head.Seed); err != nil {
					t.Fatal(err)
				}
				got := runners[kind](v)
				if next, ok := head.Expect["next"].(object); ok {
					got["next"] = v.next(next)
				}
				if fault := difference(head.ID, head.Expect, v.onWire(got)); fault != "" {
					t.Error(fault)
				}
			}
		})
	}
}

func (v *vector) read(into any) {
	v.must(json.Unmarshal(v.raw, into))
}

func (v *vector) must(err error) {
	if err != nil {
		v.Fatalf("%.40s: %v", v.raw, err)
	}
}

func (v *vector) events(run func()) []event.Event {
	events, err := v.Record(run)
	v.must(err)
	wirecheck.Events(v, events...)
	return append([]event.Event{}, events...)
}

func (v *vector) stream(name string) *dice.Stream {
	if known, err := dice.ParseName(name); err == nil {
		return v.Dice.Of(known)
	}
	if v.streams[name] == nil {
		v.streams[name] = new(dice.Derive(v.seed, name))
	}
	return v.streams[name]
}

func (v *vector) next(names object) object {
	draws := object{}
	for name := range names {
		draws[name] = strconv.FormatUint(v.stream(name).Uint64(), 10)
	}
	return draws
}

var effectID = regexp.MustCompile(`effect-\d{4}`)

// onWire passes a result through JSON, and numbers its effects as if those that
// stand for modifiers had no ids.
func (v *vector) onWire(result object) (decoded any) {
	data, err := json.Marshal(result)
	v.must(err)
	data = effectID.ReplaceAllFunc(data, func(id []byte) []byte {
		number, _ := strconv.Atoi(string(id[len("effect-"):]))
		return fmt.Appendf(nil, "effect-%04d", number-v.given)
	})
	v.must(json.Unmarshal(data, &decoded))
	return decoded
}

func rejected(refused event.Rejections) object {
	var codes []string
	for _, r := range refused {
		codes = append(codes, r.Code)
	}
	slices.Sort(codes)
	return object{"rejected": slices.Compact(codes)}
}

// difference describes the first place where got departs from want. It lets got
// have more keys.
func difference(path string, want, got any) string {
	switch want := want.(type) {
	case object:
		if got, ok := got.(object); ok {
			for _, key := range slices.Sorted(maps.Keys(want)) {
				if fault := difference(path+"."+key, want[key], got[key]); fault != "" {
					return fault
				}
			}
			return ""
		}
	case []any:
		if items, ok := got.([]any); (ok || got == nil) && len(items) == len(want) {
			for i := range want {
				if fault := difference(fmt.Sprintf("%s[%d]", path, i), want[i], items[i]); fault != "" {
					return fault
				}
			}
			return ""
		}
	default:
		if want == got {
			return ""
		}
	}
	wanted, _ := json.Marshal(want)
	given, _ := json.Marshal(got)
	return fmt.Sprintf("%s:\nwant %s\n got %s", path, wanted, given)
}
