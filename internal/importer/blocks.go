package importer

import (
	"cmp"
	"fmt"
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
	fault      error
	start, end int
}

// findBlocks divides running text into stat blocks.
func findBlocks(text string) []*block {
	text = unwrap(plain(text))
	blocks := labelRuns(text)
	if len(blocks) > 1 {
		blocks = slices.DeleteFunc(blocks, func(b *block) bool { return len(b.values) < fewestFields })
	}
	from, line := 0, 1
	for i, b := range blocks {
		b.line = line + strings.Count(text[from:b.start], "\n")
		before := b.takeName(strings.Split(text[from:b.start], "\n"))
		if skipped := oneLine(strings.Join(before, " ")); i > 0 {
			blocks[i-1].prose = append(blocks[i-1].prose, before...)
		} else if hasWord().MatchString(skipped) {
			b.notes.add("the text above the name is left out: %.60q", skipped)
		}
		from, line = b.end, b.line+strings.Count(text[b.start:b.end], "\n")
	}
	if len(blocks) > 0 {
		last := blocks[len(blocks)-1]
		last.prose = append(last.prose, strings.Split(text[from:], "\n")...)
	}
	return blocks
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
		for f, value := range run.values {
			b.values[f] = value
		}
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
	opensBlock := next.has(fieldHD) && (next.has(fieldAC) || next.has(fieldAscending))
	return len(between) < 200 && !opensBlock && (len(next.values) > 1 || startsLine && strings.Contains(text[next.start:next.end], ":"))
}

func (b *block) has(f field) bool {
	_, found := b.values[f]
	return found
}

var (
	nameTrim    = compileLater(`^[\s#*•.,;)\]-]*(?:\d+[.)]? +(?:x +)?)?|(?:\s*\((?:x? ?\d[\dd+-]*)\)|\s+x ?\d+|[\s:(\[,*•-])*$`)
	titleCase   = compileLater(`^(?:[\p{Lu}\d(][^\s:]*(?: (?:of|the|and|in|-))* ?){1,7}$`)
	fewWords    = compileLater(`^[^\s:▶►]+(?: [^\s:]+){0,2}$`)
	manyWords   = compileLater(`^[^\s:▶►]+(?: [^\s:]+){0,7}$`)
	countedName = compileLater(` (?:\d+|an?) ((?:[\pL'-]+ ){0,2}[\pL'-]+)$`)
	lowerCase   = compileLater(`^\s*\p{Ll}`)
	subtitle    = compileLater(`(?i)^(?:stats?|statistics|stat block|page \d+)$`)
)

// takeName finds the name among the lines above a block, keeps those after it
// as description, and returns those before it.
func (b *block) takeName(lines []string) []string {
	if b.has(fieldName) {
		return lines
	}
	for pass, shapes := range [...][]pattern{{titleCase, fewWords}, {manyWords}} {
		for i, line := range slices.Backward(lines) {
			name, last := oneLine(nameTrim().ReplaceAllString(line, "")), i == len(lines)-1
			if counted := countedName().FindStringSubmatch(name); last && counted != nil && !titleCase().MatchString(name) {
				b.notes.add("the name is taken from the sentence %.60q", name)
				name = counted[1]
			}
			if last && titleCase().MatchString(name) {
				name = strings.TrimSuffix(name, ".")
			}
			inSentence := strings.ContainsAny(name[max(len(name)-1, 0):], ".!?") || !last && lowerCase().MatchString(lines[i+1]) && pass == 0 && !titleCase().MatchString(name)
			if !inSentence && hasWord().MatchString(name) && !subtitle().MatchString(name) && slices.ContainsFunc(shapes, func(shape pattern) bool { return shape().MatchString(name) }) {
				b.values[fieldName], b.prose = name, append(slices.Clone(lines[i+1:]), "")
				b.line -= len(lines) - 1 - i
				return lines[:i]
			}
		}
	}
	return lines
}

func tooLong(f field) error { return fmt.Errorf("%s: over the limit of %d characters", f, maxValue) }
