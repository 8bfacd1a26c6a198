package pack

import (
	"strings"
	"unicode"

	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

// A textMap is a level drawn as text. Each cell is three characters wide,
// between corners that are four columns and two lines apart.
type textMap struct {
	b      *builder
	source *tree.Node
	lines  [][]rune
	level  *dungeon.Level
	doors  map[string]*dungeon.Door // by letter
	marks  map[string][]dungeon.Cell
}

func (b *builder) readMap(n *tree.Node, level *dungeon.Level, doors map[string]*dungeon.Door) map[string][]dungeon.Cell {
	m := &textMap{b: b, source: n, level: level, doors: doors, marks: map[string][]dungeon.Cell{}}
	b.budget.spend(n.At, 2*len(n.Text)+20*strings.Count(n.Text, "\n"))
	if !b.Expect(n, tree.Text) || !m.split() {
		return nil
	}
	b.budget.spend(n.At, 20*level.Width*level.Height)
	level.Edges = map[dungeon.Side]*dungeon.Edge{}
	for y := range level.Height {
		for x := range level.Width {
			if cell := (dungeon.Cell{x, y}); m.label(cell) != "" {
				m.readCell(cell)
			}
		}
	}
	return m.marks
}

// fault reports a problem at a line of the drawing.
func (m *textMap) fault(line int, format string, args ...any) *tree.Problem {
	at := m.source.At
	m.b.budget.spend(at, problemSteps+len(m.source.Text)/8)
	if at.File != nil {
		drawn := strings.Split(m.source.Text, "\n")
		first := 0
		for first < len(drawn)-1 && strings.TrimSpace(drawn[first]) == "" {
			first++
		}
		if offset := strings.Index(at.File.Text[at.Offset:], drawn[first]); offset >= 0 {
			at = at.File.AtLine(at.File.At(int(at.Offset)+offset, 0).Line()+line, "")
		}
	}
	return m.b.Report(at, "map: "+format, args...)
}

func (m *textMap) split() bool {
	indent := len(m.source.Text)
	for line := range strings.SplitSeq(m.source.Text, "\n") {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if strings.ContainsRune(line, '\t') {
			m.fault(len(m.lines), "a tab makes the columns uncertain").Hint("draw with spaces")
			return false
		}
		if line != "" {
			indent = min(indent, len(line)-len(strings.TrimLeft(line, " ")))
		}
		if line != "" || m.lines != nil {
			m.lines = append(m.lines, []rune(line))
		}
	}
	for i, line := range m.lines {
		if len(line) == 0 {
			continue
		}
		m.lines[i] = line[indent:]
		m.level.Width, m.level.Height = max(m.level.Width, (len(m.lines[i])+2)/4), max(m.level.Height, (i+1)/2)
		for column, mark := range m.lines[i] {
			if corner := column%4 == 0 && i%2 == 0; mark == '+' && !corner || corner && mark != '+' && mark != ' ' && mark != '-' && mark != '|' {
				m.fault(i, "the %q in column %d is out of line", mark, column+indent+1).Hint("corners are 4 columns and 2 lines apart, as in +---+")
				return false
			}
		}
	}
	if m.level.Width < 1 || m.level.Height < 1 || m.level.Width > 500 || m.level.Height > 500 {
		m.fault(0, "a level must be from 1 to 500 cells each way")
		return false
	}
	return true
}

func (m *textMap) span(line, from, length int) string {
	if line < 0 || line >= len(m.lines) || from < 0 || from >= len(m.lines[line]) {
		return ""
	}
	return strings.TrimSpace(string(m.lines[line][from:min(from+length, len(m.lines[line]))]))
}

func (m *textMap) label(c dungeon.Cell) string { return m.span(2*c[1]+1, 4*c[0]+1, 3) }

func (m *textMap) readCell(c dungeon.Cell) {
	label := m.label(c)
	area := strings.TrimFunc(label, func(r rune) bool { return !unicode.IsDigit(r) })
	if area != "" {
		m.marks[area] = append(m.marks[area], c)
	}
	for _, mark := range strings.Replace(label, area, "", 1) {
		if unicode.IsDigit(mark) || mark == '|' || mark == '-' {
			m.fault(2*c[1]+1, "%q cannot stand in a cell", label).Hint("check that the walls line up with the corners")
		} else if mark != '.' && mark != ' ' {
			m.marks[string(mark)] = append(m.marks[string(mark)], c)
		}
	}
	for _, direction := range dungeon.Directions {
		m.readEdge(c, direction)
	}
}

func (m *textMap) readEdge(c dungeon.Cell, direction dungeon.Direction) {
	side := c.Side(direction)
	line, drawn := 2*side.Cell[1], m.span(2*side.Cell[1], 4*side.Cell[0]+1, 3)
	if side.West {
		line, drawn = line+1, m.span(line+1, 4*side.Cell[0], 1)
	}
	letter, floorBeyond := strings.Trim(drawn, "-| "), m.label(c.Step(direction)) != ""
	switch door := m.doors[letter]; {
	case letter == "" && drawn == "" && floorBeyond:
		m.level.Edges[side] = &dungeon.Edge{Kind: "open"}
	case letter == "":
	case door == nil:
		m.fault(line, "there is no door %q", letter).Hint("use D or S, or describe it under doors")
	case !floorBeyond:
		m.fault(line, "the door %s opens on solid rock", letter)
	default:
		m.level.Edges[side] = &dungeon.Edge{Kind: "door", Door: door}
	}
}
