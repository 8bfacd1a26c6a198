package play

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/dungeon"
)

// An outline is what a save keeps of a pack's adventure, so that each part can
// be known again after an edit. Text and contents stand in it as digests.
type outline struct {
	Levels    map[string]*levelOutline `json:"levels,omitempty"`    // that the game has touched
	Untouched map[string]string        `json:"unvisited,omitempty"` // a digest of what is keyed on each of the others
	Region    *regionOutline           `json:"region,omitempty"`
	storyOutline
	castOutline
}

type levelOutline struct {
	Width    int                     `json:"width"`
	Height   int                     `json:"height"`
	Walls    string                  `json:"walls"`
	Doors    map[dungeon.Side]string `json:"doors,omitempty"` // the letter of each
	Marks    map[string]dungeon.Cell `json:"marks,omitempty"` // the entrance and the stairs
	Areas    []part                  `json:"areas,omitempty"`
	Features []part                  `json:"features,omitempty"`
}

// A part is an area or a feature. [storyOutline] has uses of its own for the fields.
type part struct {
	ID    string   `json:"id"`
	Area  string   `json:"area,omitempty"` // that a feature is in
	Name  string   `json:"name,omitempty"` // for a feature, its id if the author chose one
	Text  string   `json:"text,omitempty"`
	Holds string   `json:"holds,omitempty"`
	Sort  string   `json:"sort,omitempty"` // what sort of goods a cache holds, whatever their amounts
	Runs  [][3]int `json:"runs,omitempty"` // an area's cells: x, y and how many lie in a row from there

	Common bool `json:"common,omitempty"` // its name alone does not tell it from a part of another dungeon
}

func (p *part) cells(yield func(dungeon.Cell) bool) {
	for _, run := range p.Runs {
		for x := range run[2] {
			if !yield(dungeon.Cell{run[0] + x, run[1]}) {
				return
			}
		}
	}
}

// digestOf sums up some plain data. It is "" for none.
func digestOf[T any](value T) string {
	data, _ := json.Marshal(value) // an adventure is plain data
	if text := string(data); text == `""` || text == "null" {
		return ""
	}
	sum := sha256.Sum256(data)
	return base64.RawURLEncoding.EncodeToString(sum[:6])
}

// An Outliner writes the outline of one adventure, and keeps its work for the next save.
type Outliner struct {
	of      *dungeon.Adventure
	levels  map[string]*levelOutline
	touched []string
	named   []dungeon.Hex
	encoded json.RawMessage
}

// Outline returns what [Refit] will need to know of the game's adventure. It is
// nil for one that no pack holds, since a save then has all of it.
func (o *Outliner) Outline(g *Game) (encoded json.RawMessage, err error) {
	if g.Adventure.Entry == nil {
		return nil, nil
	}
	if o.of != g.Adventure {
		*o = Outliner{of: g.Adventure}
	}
	touched := slices.Sorted(maps.Keys(g.saved.Levels))
	named := slices.Collect(g.saved.Region.Chart.Named.all)
	if o.encoded != nil && slices.Equal(touched, o.touched) && slices.Equal(named, o.named) {
		return o.encoded, nil
	}
	if o.levels == nil {
		o.levels = outlineLevels(g.Adventure)
	}
	whole := outline{storyOutline: outlineStory(g.Adventure), castOutline: outlineCast(g.cast()), Region: outlineRegion(g.Adventure, named)}
	for _, key := range touched {
		if h, isHex := hexOfKey(key); isHex && o.levels[key] == nil {
			put(&whole.Levels, key, outlineGround(g.Adventure.Region, h))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(o.levels)) {
		if g.saved.Levels[key] != nil {
			put(&whole.Levels, key, o.levels[key])
		} else {
			put(&whole.Untouched, key, o.levels[key].keyed())
		}
	}
	o.touched, o.named = touched, named
	o.encoded, err = json.Marshal(whole)
	return o.encoded, err
}

func (l *levelOutline) keyed() string {
	if l.Width*l.Height == 1 && len(l.Areas) == 1 { // a keyed hex, whose ids change as it moves
		return digestOf(l.Areas[0].Name + l.Areas[0].Text + l.Areas[0].Holds)
	}
	return digestOf([...][]part{l.Areas, l.Features})
}

// markCommon marks each area and feature whose name is used in another dungeon or hex too.
func markCommon(levels map[string]*levelOutline) {
	users := map[string]map[string]bool{}
	for key, level := range levels {
		dungeonID, _, _ := strings.Cut(key, ":")
		for _, p := range slices.Concat(level.Areas, level.Features) {
			dungeons := users[p.Name]
			put(&dungeons, dungeonID, true)
			users[p.Name] = dungeons
		}
	}
	for _, level := range levels {
		for _, parts := range [...][]part{level.Areas, level.Features} {
			for i, p := range parts {
				parts[i].Common = p.Name != "" && len(users[p.Name]) > 1
			}
		}
	}
}

func outlineLevels(adventure *dungeon.Adventure) map[string]*levelOutline {
	levels := map[string]*levelOutline{}
	for _, d := range adventure.Dungeons {
		for _, level := range d.Levels {
			levels[levelKey(d.ID, level.Number)] = outlineLevel(level)
		}
	}
	if r := adventure.Region; r != nil {
		for h := range r.Keyed {
			levels[groundKey(h)] = outlineGround(r, h)
		}
	}
	markCommon(levels)
	return levels
}

func outlineLevel(level *dungeon.Level) *levelOutline {
	o := &levelOutline{Width: level.Width, Height: level.Height}
	walls := make([]byte, 0, 2*level.Width*level.Height)
	for i := range level.Width * level.Height {
		for _, west := range [...]bool{false, true} {
			side := dungeon.Side{Cell: dungeon.Cell{i % level.Width, i / level.Width}, West: west}
			edge := level.Edge(side)
			if walls = append(walls, edge.Kind[0]); edge.Door != nil {
				put(&o.Doors, side, edge.Door.Letter)
			}
		}
	}
	o.Walls = digestOf(walls)
	if level.Entrance != nil {
		put(&o.Marks, "entrance", *level.Entrance)
	}
	counts := map[string]int{}
	for _, way := range level.Transitions {
		counts[way.Kind]++
		put(&o.Marks, way.Kind+" "+strconv.Itoa(counts[way.Kind]), way.Position)
	}
	for _, area := range level.Areas {
		var holds []string
		for _, f := range area.Features {
			feature := outlineFeature(f, area.ID)
			o.Features, holds = append(o.Features, feature), append(holds, feature.Text+feature.Holds)
		}
		if area.Encounter != nil || area.Treasure != nil {
			holds = append(holds, digestOf(area.Encounter), digestOf(area.Treasure))
		}
		o.Areas = append(o.Areas, part{
			ID: area.ID, Name: digestOf(area.Name), Text: digestOf(area.Description), Holds: digestOf(holds), Runs: runsOf(area.Cells),
		})
	}
	for _, f := range level.Features {
		o.Features = append(o.Features, outlineFeature(f, ""))
	}
	return o
}

func outlineFeature(f *dungeon.Feature, areaID string) part {
	p := part{ID: f.ID, Area: areaID, Name: digestOf(f.ID), Text: digestOf(f.Description)}
	if f.Kind != "treasure_cache" {
		return p
	}
	if strings.HasPrefix(f.ID, "cache-") {
		p.Name = "" // it is only numbered by its place in a list
	}
	items := slices.Sorted(slices.Values(slices.Concat(f.ItemIDs, f.MagicItemIDs)))
	p.Holds = digestOf(fmt.Sprint(f.Coins, items, digestOf(f.Valuables)))
	sorts := []bool{len(items) > 0, len(f.Valuables) > 0}
	for _, pile := range new(f.Coins).Piles() {
		sorts = append(sorts, *pile.Count > 0)
	}
	p.Sort = digestOf(sorts)
	return p
}

func runsOf(cells []dungeon.Cell) (runs [][3]int) {
	for _, c := range cells {
		if last := len(runs) - 1; last >= 0 && runs[last][1] == c[1] && runs[last][0]+runs[last][2] == c[0] {
			runs[last][2]++
		} else {
			runs = append(runs, [3]int{c[0], c[1], 1})
		}
	}
	return runs
}
