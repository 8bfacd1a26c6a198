package importer

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// A onePage is the JSON that Watabou's One Page Dungeon exports.
type onePage struct {
	Title string         `json:"title"`
	Story string         `json:"story"`
	Rects []*onePageRect `json:"rects" shape:"required,min=1,max=2000"`
	Doors []*onePageDoor `json:"doors" shape:"max=2000"`
	Notes []onePageNote  `json:"notes" shape:"max=999"`

	origin   dungeon.Cell // the source's cell that becomes 0,0
	level    *dungeon.Level
	floor    map[dungeon.Cell]bool
	warnings Notes
}

type onePageRect struct {
	X       int  `json:"x" shape:"required,min=-100000,max=100000"`
	Y       int  `json:"y" shape:"required,min=-100000,max=100000"`
	W       int  `json:"w" shape:"required,min=1,max=500"`
	H       int  `json:"h" shape:"required,min=1,max=500"`
	Rotunda bool `json:"rotunda"`
	Ending  bool `json:"ending"` // the room that the map leads up to
}

type onePageDoor struct {
	X    int `json:"x" shape:"required"`
	Y    int `json:"y" shape:"required"`
	Type int `json:"type"`
	Dir  struct {
		X int `json:"x"`
		Y int `json:"y"`
	} `json:"dir" shape:"required"`
}

type onePageNote struct {
	Ref  *tree.Node `json:"ref"`
	Text string     `json:"text"`
	Pos  *tree.Node `json:"pos" shape:"required"`
}

// The types of door.
const (
	doorEmpty = iota
	doorPlain
	doorArch
	doorEntrance
	doorPortcullis
	doorGate
	doorSecret
	doorBarred
	doorStairs
	doorSteps
)

// The limits of a map: cells each way, and cells in all its rectangles.
const (
	maxSide  = 500
	maxCells = maxSide * maxSide
)

// OnePage converts a One Page Dungeon map to an adventure with one level.
func OnePage(cat *catalog.Catalog, file *tree.File) ([]Entry, error) {
	n, err := tree.ParseJSON(file)
	if err != nil {
		return nil, err
	}
	p := new(onePage)
	if err := cmp.Or(pack.OnePageFile.CheckKind(n), shape.Decode(n, p)); err != nil {
		return nil, err
	}
	if !p.layFloor() {
		return nil, n.Get("rects").At.Problem("this map is over the limit of %d cells each way, or %d in all", maxSide, maxCells)
	}
	p.hangDoors()
	p.keyAreas()
	p.noteEndings()
	p.noteUnread(n)
	name := cmp.Or(strings.TrimSpace(p.Title), "One Page Dungeon")
	entry, err := adventureEntry(cat, &dungeon.Adventure{
		Name: name, Description: p.Story, Town: dungeon.Town{Name: "Town"},
		Dungeons: []*dungeon.Dungeon{{ID: slug(name), Levels: []*dungeon.Level{p.level}}},
	}, p.warnings)
	if err != nil {
		return nil, &tree.Problem{File: file.Name, Message: err.Error()}
	}
	return []Entry{entry}, nil
}

func (p *onePage) noteEndings() {
	for _, r := range p.Rects {
		if r.Ending {
			p.warnings.add("the room at %s is the map's ending; no quest leads to it", p.cell(r.X, r.Y))
		}
	}
}

// noteUnread names every key that says something, and has no match in an adventure.
func (p *onePage) noteUnread(n *tree.Node) {
	note := func(whose string, table *tree.Node, read ...string) {
		for _, field := range table.Without(read...).Fields() {
			if len(field.Each()) > 0 {
				p.warnings.add("%s %.40q is left out", whose, field.Key)
			}
		}
	}
	note("the map's", n, "version", "title", "story", "rects", "doors", "notes")
	for _, rect := range n.Get("rects").Each() {
		note("a room's", rect, "x", "y", "w", "h", "rotunda", "ending")
	}
	for _, door := range n.Get("doors").Each() {
		note("a door's", door, "x", "y", "dir", "type")
	}
	for _, text := range n.Get("notes").Each() {
		note("a note's", text, "ref", "text", "pos")
	}
}

func (p *onePage) cell(x, y int) dungeon.Cell { return dungeon.Cell{x - p.origin[0], y - p.origin[1]} }

func (p *onePage) cells(r *onePageRect) (cells []dungeon.Cell) {
	for y := range r.H {
		for x := range r.W {
			cells = append(cells, p.cell(r.X+x, r.Y+y))
		}
	}
	return cells
}

// layFloor reports false if the map is too large.
func (p *onePage) layFloor() bool {
	p.origin = dungeon.Cell{p.Rects[0].X, p.Rects[0].Y}
	end, count := p.origin, 0
	for _, r := range p.Rects {
		p.origin, end = dungeon.Cell{min(p.origin[0], r.X), min(p.origin[1], r.Y)}, dungeon.Cell{max(end[0], r.X+r.W), max(end[1], r.Y+r.H)}
		if count += r.W * r.H; r.Rotunda {
			p.warnings.add("round rooms are drawn square")
		}
	}
	size := p.cell(end[0], end[1])
	if size[0] > maxSide || size[1] > maxSide || count > maxCells {
		return false
	}
	p.level, p.floor = &dungeon.Level{Number: 1, Width: size[0], Height: size[1], Edges: map[dungeon.Side]*dungeon.Edge{}}, map[dungeon.Cell]bool{}
	for _, r := range p.Rects {
		for _, c := range p.cells(r) {
			p.floor[c] = true
		}
	}
	for c := range p.floor {
		for _, direction := range dungeon.Directions {
			if p.floor[c.Step(direction)] {
				p.level.Edges[c.Side(direction)] = &dungeon.Edge{Kind: "open"}
			}
		}
	}
	return true
}

func (p *onePage) hangDoors() {
	takenCells, takenSides := map[dungeon.Cell]bool{}, map[dungeon.Side]bool{}
	for _, d := range p.Doors {
		c := p.cell(d.X, d.Y)
		way := slices.IndexFunc(dungeon.Directions[:], func(way dungeon.Direction) bool { return dungeon.Cell{}.Step(way) == dungeon.Cell{d.Dir.X, d.Dir.Y} })
		switch {
		case !p.floor[c] || takenCells[c]:
			p.warnings.add("a door at %s is left out: that cell is rock, or has a door already", c)
		case d.Type == doorEntrance && d.X == 0 && d.Y == 0:
			p.level.Entrance, takenCells[c] = &c, true
		case d.Type == doorEntrance:
			p.warnings.add("a further entrance at %s is left out", c)
		case d.Type == doorStairs:
			takenCells[c] = true
			p.addStairs(c)
		case way < 0 || !p.floor[c.Step(dungeon.Directions[way])] || takenSides[c.Side(dungeon.Directions[way])]:
			p.warnings.add("a door at %s is left out: it opens on rock, or on another door", c)
		default:
			side := c.Side(dungeon.Directions[way])
			takenCells[c], takenSides[side] = true, true
			if door := p.door(d.Type, c); door != nil {
				p.level.Edges[side] = &dungeon.Edge{Kind: "door", Door: door}
			}
		}
	}
	if p.level.Entrance == nil {
		p.level.Entrance = new(slices.MinFunc(slices.Collect(maps.Keys(p.floor)), func(a, b dungeon.Cell) int { return p.level.Index(a) - p.level.Index(b) }))
		p.warnings.add("the map has no entrance, so @ is put at %s", p.level.Entrance)
	}
}

// door returns nil for an open way.
func (p *onePage) door(kind int, at dungeon.Cell) *dungeon.Door {
	switch kind {
	case doorEmpty, doorArch:
		return nil
	case doorSteps:
		p.warnings.add("steps become level floor")
		return nil
	case doorGate:
		p.warnings.add("the gate at %s is locked; a key that the map's notes tell of is only text", at)
		return &dungeon.Door{Locked: true}
	case doorPortcullis, doorBarred:
		p.warnings.add("portcullises and barred doors become locked doors")
		return &dungeon.Door{Locked: true}
	case doorSecret:
		return &dungeon.Door{Kind: "secret"}
	case doorPlain:
	default:
		p.warnings.add("the door at %s has the unknown type %d, and becomes a plain door", at, kind)
	}
	return new(dungeon.Door)
}

// addStairs bars the stairs, since the map does not say where they lead.
func (p *onePage) addStairs(at dungeon.Cell) {
	p.warnings.add("the stairs at %s lead nowhere, and are barred; give them a level and take out their requires", at)
	p.level.Transitions = append(p.level.Transitions, &dungeon.Transition{
		Kind: "stairs_down", Position: at, ToLevelNumber: 1, ToPosition: at, ToFacing: dungeon.North,
		Requires: &dungeon.Gate{
			Condition: dungeon.Condition{Key: "stairs_cleared", Value: event.ScalarOf(true)},
			Narrative: dungeon.Narrative{Refusal: "Rubble blocks the stairs."},
		},
	})
}

func (p *onePage) keyAreas() {
	takenRects, refs, given := map[int]bool{}, map[string]bool{"": true}, map[string]bool{}
	for _, note := range p.Notes {
		refs[note.Ref.Scalar()] = true
	}
	for _, note := range p.Notes {
		x, y := note.Pos.Get("x"), note.Pos.Get("y")
		i := slices.IndexFunc(p.Rects, func(r *onePageRect) bool {
			return x.Is(tree.Number) && y.Is(tree.Number) && x.Int() >= r.X && x.Int() < r.X+r.W && y.Int() >= r.Y && y.Int() < r.Y+r.H
		})
		if i < 0 || takenRects[i] {
			p.warnings.add("a note that is in no room, or in one that has a note already, is left out: %s", note.Text)
			continue
		}
		id := note.Ref.Scalar()
		if id == "" || given[id] {
			for n := 1; refs[id]; n++ {
				id = strconv.Itoa(n)
			}
			p.warnings.add("a note with a missing or repeated number is numbered %s", id)
		}
		takenRects[i], refs[id], given[id] = true, true, true
		p.level.Areas = append(p.level.Areas, &dungeon.Area{ID: id, Description: note.Text, Cells: p.cells(p.Rects[i])})
	}
	slices.SortStableFunc(p.level.Areas, func(a, b *dungeon.Area) int { return cmp.Or(len(a.ID)-len(b.ID), strings.Compare(a.ID, b.ID)) })
}
