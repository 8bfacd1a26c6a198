package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// fewestFields is how many labels in a row make a stat block, rather than prose that mentions one.
const fewestFields = 3

// A block is one monster's text, divided into fields and not yet understood.
type block struct {
	line       int
	values     map[field]string
	spellings  string   // its labels, which tell one game's layout from another's
	prose      []string // lines of description and abilities
	notes      Notes
	runIn      bool // its name is on the line of its figures
	amidRooms  bool // it stands in a module's text, which is not about it
	fault      error
	start, end int
}

// findBlocks divides running text into stat blocks.
func findBlocks(text string) []*block {
	text = unwrap(plain(text))
	blocks := labelRuns(text)
	if len(blocks) > 1 {
		blocks = slices.DeleteFunc(blocks, func(b *block) bool { return len(b.values) < fewestFields && !b.opensBlock() })
	}
	blocks = blocks[:min(len(blocks), maxBlocks+1)] // enough to tell that there are too many
	from, line, inKey := 0, 1, false
	for i, b := range blocks {
		line += strings.Count(text[from:b.start], "\n")
		lines := strings.Split(text[from:b.start], "\n")
		b.line = line
		before := b.takeName(lines)
		if i > 0 {
			blocks[i-1].takeProse(before)
		} else {
			b.leaveOutText("above", before)
		}
		inKey = inKey || slices.ContainsFunc(before, isRoomHeading)
		if b.amidRooms = b.amidRooms || inKey; b.amidRooms {
			b.leaveOutText("above", b.prose)
			b.prose = nil
		}
		from, line = b.end, line+strings.Count(text[b.start:b.end], "\n")
	}
	if len(blocks) > 0 {
		blocks[len(blocks)-1].takeProse(strings.Split(text[from:], "\n"))
	}
	inModule := slices.ContainsFunc(blocks, func(b *block) bool { return b.amidRooms })
	for _, b := range blocks {
		b.nameOne(inModule && (b.runIn || b.amidRooms))
	}
	return blocks
}

var bullet = compileLater(`^\s*[▶►]`)

// takeProse keeps the lines below a block that are about its monster.
func (b *block) takeProse(lines []string) {
	end := slices.IndexFunc(lines, isRoomHeading)
	if end < 0 {
		end = len(lines)
	}
	first := slices.IndexFunc(lines[:end], hasWord().MatchString)
	switch {
	case first < 0:
	case b.amidRooms: // only abilities, which a room's text does not have
		for end = first; end < len(lines) && (bullet().MatchString(lines[end]) || end > first && lowerCase().MatchString(lines[end])); {
			end++
		}
	case b.runIn && !abilityLine().MatchString(oneLine(lines[first])) && !b.isSpokenOf(lines[first]):
		end = first
	}
	b.prose = append(b.prose, lines[:end]...)
	b.leaveOutText("below", lines[end:])
}

func (b *block) leaveOutText(where string, lines []string) {
	if text := trimName(strings.Join(lines, " ")); hasWord().MatchString(text) {
		b.notes.add("text %s the block is left out: %.60q", where, text)
	}
}

var (
	hasWord      = compileLater(`\pL|[▶►]`)
	carriesOn    = compileLater(`(?:[,/+:&-]|\b(?:x|or|and|by))$`)
	continuation = compileLater(`^(?:[(\[/,;&\p{Ll}]|[+-]\d|\+|\d+(?:[^\d .]| [\p{Ll}(])|[DWPBS] ?\d|(?:Fly|Swim|Burrow|Climb|Wild|Lair)\w*:? *\d)`)
	lowerName    = compileLater(`^[\p{Ll} ]+(?::| -| ?\(\d*\)?:?)$`)
	sentenceEnd  = compileLater(`\.(?:\s+\p{Lu}|\s*$)`)
	figureEnd    = compileLater(`^([\d,]+(?: ?\([^()]*\))?) +\p{Lu}\p{Ll}* `)
)

// labelRuns groups labels that follow each other with only values between them.
func labelRuns(text string) (runs []*block) {
	found, broken := sightings(text), true
	for i, s := range found {
		if broken || runs[len(runs)-1].has(s.field) {
			runs = append(runs, &block{values: map[field]string{}, start: s.start})
		}
		limit := len(text)
		if i+1 < len(found) {
			limit = found[i+1].start
		}
		run, size := runs[len(runs)-1], valueSize(s.field, text[s.end:limit])
		run.values[s.field] = strings.Trim(oneLine(text[s.end:s.end+size]), " ,;.•·")
		if size > maxValue && s.field != fieldNotes {
			run.fault = tooLong(s.field)
		}
		run.spellings, run.end = run.spellings+s.spelling+"\n", s.end+size
		broken = hasWord().MatchString(text[run.end:limit])
	}
	return rejoin(text, runs)
}

// valueSize finds where a value stops, given all the text up to the next label.
func valueSize(f field, text string) (size int) {
	for line := range strings.Lines(text) {
		value, next := strings.TrimSpace(text[:size]), strings.TrimSpace(line)
		unfinished := value == "" || depth(value) > 0 || carriesOn().MatchString(value)
		// One blank line is what mending a hyphen leaves.
		parted := strings.Count(text[len(strings.TrimRight(text[:size], " \n")):size], "\n") > 1
		if size > maxValue || next != "" && !unfinished && (!continuation().MatchString(next) || lowerName().MatchString(next) || parted && next[0] != '(') {
			break
		}
		size += len(line)
	}
	size = min(size, 2*maxValue) // enough to tell that it is too long
	for i, open := 0, 0; i < size; i++ {
		if open += depth(text[i : i+1]); open < 0 {
			size = i
		}
	}
	if end := sentenceEnd().FindStringIndex(text[:size]); end != nil && depth(text[:end[0]]) == 0 && f != fieldNotes {
		size = end[0]
	}
	if end := figureEnd().FindStringSubmatch(text[:size]); end != nil && (f == fieldXP || f == fieldMorale) {
		size = len(end[1])
	}
	return len(strings.TrimRight(text[:size], " \n"))
}

// maxValue bounds the text of one field.
const maxValue = 1000

// rejoin mends a block that something interrupted, such as a page's heading or a field that we do not read.
func rejoin(text string, runs []*block) (joined []*block) {
	for _, run := range runs {
		if len(joined) == 0 || !joined[len(joined)-1].goesOnWith(run, text) {
			joined = append(joined, run)
			continue
		}
		b := joined[len(joined)-1]
		b.notes.add("text inside the block is left out: %.60q", oneLine(text[b.end:run.start]))
		maps.Copy(b.values, run.values)
		b.spellings, b.end, b.fault = b.spellings+run.spellings, run.end, cmp.Or(b.fault, run.fault)
	}
	return joined
}

func (b *block) goesOnWith(next *block, text string) bool {
	for f := range next.values {
		if b.has(f) {
			return false
		}
	}
	between := text[b.end:next.start]
	startsLine := strings.HasSuffix(strings.TrimRight(between, " "), "\n")
	return len(between) < 200 && !next.opensBlock() && (len(next.values) > 1 || startsLine && strings.Contains(text[next.start:next.end], ":"))
}

func (b *block) opensBlock() bool { return b.has(fieldHD) && (b.has(fieldAC) || b.has(fieldAscending)) }

func (b *block) has(f field) bool {
	_, found := b.values[f]
	return found
}

func tooLong(f field) error { return fmt.Errorf("%s: over the limit of %d characters", f, maxValue) }
