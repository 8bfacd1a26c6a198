package session_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A draft is an adventure as its author sees it, with an identity for each room and cache that no file shows.
type draft struct {
	*rand.Rand
	bare    bool // nothing has a name or a description
	levels  []*draftLevel
	cut     []*room
	touched map[*room]bool // since the last load; two edits to one room can make it another
	serial  int
}

type draftLevel struct {
	grid  [][]tile
	rooms []*room
}

type tile struct {
	floor, entrance, door bool // a door is on the west side
	room                  *room
}

type room struct {
	level  *draftLevel
	number int
	name   string
	caches []*hoard
	cut    bool
}

type hoard struct {
	gp    int
	text  string
	taken bool
}

func (d *draft) fresh(format string) string {
	if d.serial++; d.bare {
		return ""
	}
	return fmt.Sprintf(format, d.serial)
}

func (d *draft) newHoard() *hoard { return &hoard{text: d.fresh("Chest %d"), gp: d.serial} }

// newLevel draws a corridor with a row of rooms on each side.
func (d *draft) newLevel() *draftLevel {
	const width, height = 9, 5
	level := &draftLevel{}
	for range height {
		level.grid = append(level.grid, make([]tile, width))
	}
	for x := range width {
		level.grid[2][x] = tile{floor: true, door: x == 4}
	}
	for i := range 6 {
		r := &room{level: level, number: i + 1, name: d.fresh("Room %d")}
		for range 1 + d.IntN(3) {
			r.caches = append(r.caches, d.newHoard())
		}
		for _, y := range [][]int{{1, 0}, {3, 4}}[i%2][:1+d.IntN(2)] {
			for x := range 1 + d.IntN(2) {
				level.grid[y][i/2*3+x] = tile{floor: true, room: r}
			}
		}
		level.rooms = append(level.rooms, r)
	}
	return level
}

func newDraft(seed uint64) *draft {
	d := &draft{Rand: rand.New(rand.NewPCG(seed, 0)), bare: seed%3 == 0, touched: map[*room]bool{}}
	d.levels = []*draftLevel{d.newLevel(), d.newLevel()}
	d.levels[0].grid[2][0].entrance = true
	return d
}

func (l *draftLevel) at(x, y int) tile {
	if y < 0 || y >= len(l.grid) || x < 0 || x >= len(l.grid[y]) || l.grid[y][x].room != nil && l.grid[y][x].room.cut {
		return tile{}
	}
	return l.grid[y][x]
}

func (d *draft) rooms() (rooms []*room) {
	for _, level := range d.levels {
		rooms = append(rooms, level.rooms...)
	}
	return slices.DeleteFunc(rooms, func(r *room) bool { return r.cut })
}

func (d *draft) toml() string {
	var out strings.Builder
	for i, level := range d.levels {
		fmt.Fprintf(&out, "[levels.%d]\nwandering = { chance = 0 }\nmap = '''\n", i+1)
		for y, row := range level.grid {
			out.WriteString(strings.Repeat("+   ", len(row)) + "+\n")
			for x := range row {
				side, label := " ", ""
				switch t := level.at(x, y); {
				case t.entrance:
					label = "@"
				case t.room != nil:
					label = fmt.Sprint(t.room.number)
				case t.floor:
					label = "."
				}
				if level.at(x, y).door && level.at(x-1, y).floor {
					side = "D"
				}
				fmt.Fprintf(&out, "%s%-3s", side, label)
			}
			out.WriteString("|\n")
		}
		out.WriteString("+\n'''\n")
		for _, r := range level.rooms {
			if r.cut {
				continue
			}
			var caches []string
			for _, h := range r.caches {
				caches = append(caches, fmt.Sprintf("{ description = %q, gp = %d }", h.text, h.gp))
			}
			fmt.Fprintf(&out, "areas.%d = { name = %q, treasure = [%s] }\n", r.number, r.name, strings.Join(caches, ", "))
		}
	}
	return out.String()
}

// between is the tile that an author draws to keep two others joined.
func between(a, b tile) tile {
	if a.room == b.room {
		return tile{floor: a.floor && b.floor, room: a.room}
	}
	return tile{floor: a.floor && b.floor}
}

// edit makes one change at random, and says what it was.
func (d *draft) edit() string {
	level := d.levels[d.IntN(len(d.levels))]
	x, y := d.IntN(len(level.grid[0])+1), d.IntN(len(level.grid)+1)
	switch d.IntN(14) {
	case 0:
		row := make([]tile, len(level.grid[0]))
		for x := range row {
			if y > 0 && y < len(level.grid) {
				row[x] = between(level.grid[y-1][x], level.grid[y][x])
			}
		}
		level.grid = slices.Insert(level.grid, y, row)
		return "add a row"
	case 1:
		for y, row := range level.grid {
			var added tile
			if x > 0 && x < len(row) {
				added = between(row[x-1], row[x])
			}
			level.grid[y] = slices.Insert(row, x, added)
		}
		return "add a column"
	case 2:
		if t := level.at(x, y); t == (tile{floor: true}) && !level.at(x+1, y).door {
			level.grid[y][x] = tile{}
		}
		return "fill in a corridor"
	case 3:
		if !d.bare {
			for i, number := range d.Perm(len(level.rooms)) {
				level.rooms[i].number = number + 1
			}
		}
		return "renumber the rooms"
	case 4:
		if !d.bare && len(d.levels) < 4 {
			d.levels = slices.Insert(d.levels, d.IntN(len(d.levels)+1), d.newLevel())
		}
		return "add a level"
	case 5:
		if len(d.cut) > 0 && !d.touched[d.cut[0]] {
			d.cut[0].cut, d.touched[d.cut[0]], d.cut = false, true, d.cut[1:]
		}
		return "put a room back"
	}
	return d.editRoom()
}

func (d *draft) editRoom() string {
	rooms := d.rooms()
	r, other := rooms[d.IntN(len(rooms))], rooms[d.IntN(len(rooms))]
	if d.touched[r] || d.touched[other] || len(r.caches) == 0 {
		return "nothing"
	}
	d.touched[r], d.touched[other] = true, true
	i := d.IntN(len(r.caches))
	switch d.IntN(8) {
	case 0:
		r.caches = slices.Insert(r.caches, i, d.newHoard())
		return "add a cache"
	case 1:
		slices.Reverse(r.caches)
		return "reorder caches"
	case 2:
		r.caches[i].gp = d.newHoard().gp
		return "change an amount"
	case 3:
		r.caches[i].text = d.fresh("Coffer %d")
		return "reword a cache"
	case 4:
		moved := r.caches[i]
		r.caches = slices.Delete(r.caches, i, i+1)
		other.caches = slices.Insert(other.caches, 0, moved)
		return "move a cache"
	case 5:
		r.caches = slices.Delete(r.caches, i, i+1)
		return "cut a cache"
	case 6:
		r.name = d.fresh("Hall %d")
		return "rename a room"
	}
	if len(rooms) > 6 {
		r.cut, d.cut = true, append(d.cut, r)
	}
	return "cut a room"
}
