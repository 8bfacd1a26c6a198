package tree

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/osr/osr/engine/lists"
)

// A Problem is one mistake in a file.
type Problem struct {
	File       string `json:"file"`
	Line       int    `json:"line"`
	Column     int    `json:"column"`
	Length     int    `json:"length"`
	Source     string `json:"source"` // the line at fault
	Message    string `json:"message"`
	Suggestion string `json:"suggestion"`
}

// Problem describes a mistake at p.
func (p Place) Problem(format string, args ...any) *Problem {
	problem := &Problem{Message: fmt.Sprintf(format, args...)}
	if p.File == nil {
		return problem
	}
	problem.File, problem.Line = p.File.Name, p.Line()
	start, end := p.File.line(problem.Line)
	before, after := p.File.Text[start:p.Offset], p.File.Text[p.Offset:end]
	problem.Column = p.File.charactersBetween(start, int(p.Offset)) + 1
	problem.Length = max(1, utf8.RuneCountInString(after[:min(len(after), int(p.Length))]))
	if len(before)+len(after) <= 200 { // a minified file has no line worth showing
		problem.Source = before + after
	}
	return problem
}

// Hint sets the suggestion, and returns p.
func (p *Problem) Hint(suggestion string) *Problem {
	p.Suggestion = suggestion
	return p
}

// Error gives the place and cause, then the line with the fault marked.
func (p *Problem) Error() string {
	var out strings.Builder
	if p.Line > 0 {
		fmt.Fprintf(&out, "%s:%d:%d: ", p.File, p.Line, p.Column)
	} else if p.File != "" {
		out.WriteString(p.File + ": ")
	}
	out.WriteString(p.Message)
	switch {
	case strings.TrimSpace(p.Source) != "":
		margin := fmt.Sprintf("  %d | ", p.Line)
		marker := strings.Repeat(" ", len(margin)+p.Column-1) + strings.Repeat("^", p.Length)
		fmt.Fprintf(&out, "\n%s%s\n%s", margin, strings.ReplaceAll(p.Source, "\t", " "), strings.TrimRight(marker+" "+p.Suggestion, " "))
	case p.Suggestion != "":
		out.WriteString("; " + p.Suggestion)
	}
	return Printable(out.String())
}

// Printable replaces the characters with which text could control a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// Problems is every mistake found in one run.
type Problems []*Problem

func (ps Problems) Error() string {
	return strings.Join(lists.Map(ps, (*Problem).Error), "\n")
}

// Add appends the problems that err, which may be nil, stands for.
func (ps *Problems) Add(err error) {
	if many, ok := errors.AsType[Problems](err); ok {
		*ps = append(*ps, many...)
	} else if one, ok := errors.AsType[*Problem](err); ok {
		*ps = append(*ps, one)
	} else if err != nil {
		*ps = append(*ps, &Problem{Message: err.Error()})
	}
}

// Err returns the problems in reading order without repeats, or nil.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	slices.SortStableFunc(ps, func(a, b *Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(ps, func(a, b *Problem) bool { return *a == *b })
}

// Nearest returns the known name that word is most likely a slip for, or "".
func Nearest(word string, known []string) string {
	word = Normal(word)
	if len(word) > 100 {
		return ""
	}
	best, least := "", max(1, len(word)/3)+1
	effort := 500_000 // a guess is not worth more comparisons of letters
	for _, name := range known {
		bare := name[strings.LastIndexByte(name, '/')+1:]
		if len(bare) > 2*len(word)+2 {
			continue
		}
		if effort -= 20 + len(word)*len(name); effort < 0 {
			break
		}
		distance := min(levenshtein.ComputeDistance(word, name), levenshtein.ComputeDistance(word, bare))
		if distance == 2 && isTransposed(word, bare) {
			distance = 1
		}
		if distance < least {
			best, least = name, distance
		}
	}
	return best
}

func isTransposed(a, b string) bool {
	x, y := []byte(a), []byte(b)
	slices.Sort(x)
	slices.Sort(y)
	return slices.Equal(x, y)
}

// Suggest words a guess at what was meant, or lists the choices if they are few.
func Suggest(word string, known []string) string {
	if near := Nearest(word, known); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	if len(known) > 0 && len(known) <= 16 {
		return "choose from: " + strings.Join(known, ", ")
	}
	return ""
}

var separators = strings.NewReplacer(" ", "_", "-", "_")

// Normal spells a name as ids are spelt: "Magic-User " becomes "magic_user".
func Normal(name string) string { return separators.Replace(strings.ToLower(strings.TrimSpace(name))) }
