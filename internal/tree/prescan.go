package tree

import "strings"

// checkSize runs before the TOML parser, which recurses on every bracket and
// keeps a whole statement in memory.
func checkSize(f *File) *Problem {
	text, depth, parts := f.Text, 0, 0
	if len(text) <= 2*maxKeys && strings.Count(text, "[")+strings.Count(text, "{") <= 1000 {
		return nil // too few to do harm, and the binder has its own limit
	}
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"', '\'':
			i = endOfString(text, i)
		case '#':
			for i < len(text) && text[i] != '\n' {
				i++
			}
		case '[', '{':
			parts++
			if depth == MaxDepth {
				return f.At(i, 1).Problem("brackets are nested more than %d deep", MaxDepth)
			}
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		case ',', '.', '=':
			parts++
		}
		if parts > maxKeys {
			return f.At(i, 1).Problem("more than %d keys and values in one file", maxKeys)
		}
	}
	return nil
}

// endOfString returns the last offset of the string that starts at start.
func endOfString(text string, start int) int {
	quote := text[start : start+1]
	if long := strings.Repeat(quote, 3); strings.HasPrefix(text[start:], long) {
		quote = long
	}
	for i := start + len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\' && quote[0] == '"':
			i++
		case text[i] == '\n' && len(quote) == 1:
			return i
		case strings.HasPrefix(text[i:], quote):
			for len(quote) > 1 && strings.HasPrefix(text[i+1:], quote) { // it may end in quotes of its own
				i++
			}
			return i + len(quote) - 1
		}
	}
	return len(text)
}
