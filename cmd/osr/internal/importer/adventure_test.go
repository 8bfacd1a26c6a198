package importer

import (
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/internal/reference"
)

func convert(t *testing.T, path string) (*dungeon.Adventure, Counts, []Entry) {
	t.Helper()
	reader := Osrlib
	if strings.HasPrefix(filepath.Base(path), "opd_") {
		reader = OnePage
	}
	entries, err := reader(srd, must(tree.NewFile(path, "", reference.Read(t, path))))
	if err != nil {
		t.Fatal(err)
	}
	cat := load(t, entries)
	return cat.Entry(catalog.Adventures, entries[0].ID).(*dungeon.Adventure), Count(cat, entries), entries
}

func TestReferenceAdventuresReachTheirCounts(t *testing.T) {
	for name, want := range map[string]Counts{
		"small_module": {
			"levels": 2, "areas": 7, "doors": 3, "secret_doors": 1, "open_edges": 10, "transitions": 2, "keyed_encounters": 2, "features": 4, "room_traps": 1,
			"treasure_traps": 1, "areas_with_treasure": 3, "gates": 3, "wandering_tables": 1, "monsters": 1, "items": 2, "triggers": 1, "quests": 1,
		},
		"golden_adventure": {"levels": 1, "areas": 2, "doors": 1, "locked_doors": 1, "open_edges": 3, "keyed_encounters": 1, "areas_with_treasure": 1},
		"torture_geometry": {"levels": 2, "areas": 7, "doors": 5, "secret_doors": 1, "locked_doors": 1, "stuck_doors": 1, "open_edges": 16, "transitions": 3},
		"minimod":          {"levels": 1, "areas": 6, "doors": 1, "stuck_doors": 1, "open_edges": 52, "keyed_encounters": 5, "features": 12, "areas_with_treasure": 1},
		"opd_nominal":      {"levels": 1, "areas": 2, "doors": 3, "secret_doors": 1, "open_edges": 64},
		"opd_torture":      {"levels": 1, "areas": 7, "doors": 6, "secret_doors": 1, "locked_doors": 3, "open_edges": 91, "transitions": 1, "gates": 1},
	} {
		if _, got, _ := convert(t, reference.Files(t, "adventures/"+name+".json")[0]); !maps.Equal(got, want) {
			t.Errorf("%s: got %v\nwant %v", name, got, want)
		}
	}
}

func TestReferenceMapsKeepTheirShape(t *testing.T) {
	for name, want := range map[string]string{"opd_nominal": "14x10, 47 cells, from 2,9 []", "opd_torture": "10x13, 74 cells, from 4,12 [4,0]"} {
		a, _, _ := convert(t, reference.Files(t, "adventures/"+name+".json")[0])
		level, floor, stairs := a.Dungeons[0].Levels[0], map[dungeon.Cell]bool{}, []dungeon.Cell{}
		for side := range level.Edges {
			floor[side.Cells()[0]], floor[side.Cells()[1]] = true, true
		}
		for _, way := range level.Transitions {
			stairs = append(stairs, way.Position)
		}
		if got := fmt.Sprintf("%dx%d, %d cells, from %s %v", level.Width, level.Height, len(floor), level.Entrance, stairs); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

// layoutOf describes where everything on a level is.
func layoutOf(level *dungeon.Level) map[string]string {
	places := map[string]string{"entrance": fmt.Sprint(level.Entrance), "wandering": fmt.Sprint(level.WanderingRules().ChanceInSix)}
	for side, edge := range level.Edges {
		if places[side.String()] = edge.Kind; edge.Door != nil {
			places[side.String()] = fmt.Sprint(edge.Door.Secret(), edge.Door.Locked, edge.Door.Stuck, edge.Door.StartsOpen, edge.Door.Requires != nil)
		}
	}
	for _, way := range level.Transitions {
		places[way.Kind+way.Position.String()] = fmt.Sprint(way.ToLevelNumber, way.ToPosition, way.ToFacing)
	}
	for _, feature := range level.Features {
		places[feature.ID] = feature.Cell.String()
	}
	return places
}

func TestAnOsrlibAdventureKeepsItsLayoutAndItsStory(t *testing.T) {
	const path = "testdata/weir.json"
	source := must(content.ParseAdventure(srd, path, reference.Read(t, path)))
	a, _, entries := convert(t, path)
	for i, level := range source.Dungeons[0].Levels {
		if got, want := layoutOf(a.Dungeons[0].Levels[i]), layoutOf(level); !maps.Equal(got, want) {
			t.Errorf("level %d: got %v\nwant %v", level.Number, got, want)
		}
	}
	room := a.Dungeons[0].Levels[0].AreaAt(dungeon.Cell{3, 1})
	if trigger := a.Triggers[0]; trigger.When.AreaID != room.ID || trigger.Conditions[0].Value != source.Triggers[0].Conditions[0].Value {
		t.Errorf("the trigger is on area %s, if %v", trigger.When.AreaID, trigger.Conditions[0].Value)
	}
	if got, want := a.Quest("drain-it").Objective("get-wet").When.Pattern.Value, source.Quests[0].Objectives[0].When.Pattern.Value; got != want {
		t.Errorf("the objective waits for %v, want %v", got, want)
	}
	for _, want := range []string{
		`# level 1: area "gate-room" is numbered 2`, `name = "The \"Weir\""`, `items = ["crank_handle", "potion_of_healing"]`, `kill = "poison"`,
		`{ dice = "1d4", volley = "1d6" }`, `{ condition = "blind", duration = "1d8 turns" }`, `dungeon_id = "the_weir"`,
	} {
		if !strings.Contains(entries[0].TOML(), want) {
			t.Errorf("no %s in\n%s", want, entries[0].TOML())
		}
	}
}

func TestAnOversizeMapIsRefused(t *testing.T) {
	file := must(tree.NewFile("map.json", "", []byte(`{"rects": [{"x": 0, "y": 0, "w": 1, "h": 1}, {"x": 9000, "y": 0, "w": 1, "h": 1}]}`)))
	if _, err := OnePage(srd, file); err == nil || !strings.Contains(err.Error(), "over the limit of 500") {
		t.Errorf("got %v", err)
	}
}

func jsonFile(text string) *tree.File { return must(tree.NewFile("in.json", "", []byte(text))) }

func TestEachOnePageDoorAndKeyWorksOrIsNoted(t *testing.T) {
	for kind, want := range map[int]string{
		doorPlain: "| @   . D . |", doorArch: "| @   .   . |", doorSecret: "| @   . S . |", doorGate: "# the gate at 1,0 is locked",
		doorPortcullis: "# portcullises", doorBarred: "barred doors", doorStairs: "# the stairs at 1,0", doorSteps: "# steps", 12: "unknown type 12",
	} {
		entries := must(OnePage(srd, jsonFile(fmt.Sprintf(`{
			"rects": [{"x": 0, "y": 0, "w": 2, "h": 1, "pit": 1}, {"x": 2, "y": 0, "w": 1, "h": 1, "ending": true}], "water": [{}], "columns": [],
			"doors": [{"x": 0, "y": 0, "dir": {"x": 1}, "type": 3}, {"x": 1, "y": 0, "dir": {"x": 1}, "type": %d}]}`, kind))))
		text, locked := entries[0].TOML(), kind == doorGate || kind == doorPortcullis || kind == doorBarred
		for _, want := range []string{want, "# the room at 2,0 is the map's ending", `# a room's "pit" is left out`, `# the map's "water"`} {
			if !strings.Contains(text, want) || strings.Contains(text, "columns") || locked != (Count(load(t, entries), entries)["locked_doors"] == 1) {
				t.Errorf("type %d: want %q and locked %t in\n%s", kind, want, locked, text)
			}
		}
	}
}

func TestAnOsrlibAdventureNeedsNoEnvelope(t *testing.T) {
	wrapped := jsonFile(string(reference.Read(t, "testdata/weir.json")))
	bare := jsonFile(string(must(must(tree.ParseJSON(wrapped)).Get("payload").MarshalJSON())))
	if got, want := must(Osrlib(srd, bare))[0].TOML(), must(Osrlib(srd, wrapped))[0].TOML(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if _, err := OnePage(srd, bare); err == nil || !strings.Contains(err.Error(), "this is an osrlib adventure") {
		t.Errorf("as a map, it gives %v", err)
	}
}

func TestAnAdventureThatWouldFillMemoryIsRefused(t *testing.T) {
	levels := func(count, side int) string {
		var list []string
		for i := range count {
			list = append(list, fmt.Sprintf(`{"number": %d, "width": %d, "height": %[2]d, "entrance": [0, 0]}`, i+1, side))
		}
		return `{"name": "Vast", "town": {"name": "T"}, "dungeons": [{"id": "d", "levels": [` + strings.Join(list, ",") + `]}]}`
	}
	for text, want := range map[string]string{levels(200, 500): "at most 4000000 cells", levels(1001, 1): "at most 1000 levels"} {
		if _, err := Osrlib(srd, jsonFile(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
