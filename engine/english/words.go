package english

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count words a number of things: "1 turn", "3 turns".
func Count(n int, singular string) string {
	if n == 1 {
		return "1 " + singular
	}
	return strconv.Itoa(n) + " " + Plural(singular)
}

// List joins words as prose does: "Maud, Orm and Pell".
func List(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

// Capital starts text with a capital.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Lower drops the capital that a name has only because it comes first, as in
// "Battle axe". One such as "Wand of Cold" or "Sword +1" is a title, and keeps them all.
func Lower(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	if strings.ContainsFunc(name[size:], unicode.IsUpper) || strings.Contains(name, " +") || strings.Contains(name, " -") {
		return name
	}
	return strings.ToLower(name)
}

// Words turns an id, such as "fenland/marsh_fever", into words.
func Words(id string) string {
	return strings.ReplaceAll(id[strings.LastIndexByte(id, '/')+1:], "_", " ")
}

// A puts "a" or "an" before a name, by its sound.
func A(name string) string {
	lower := strings.ToLower(name)
	starts := func(prefixes string) bool {
		for prefix := range strings.FieldsSeq(prefixes) {
			if strings.HasPrefix(lower, prefix) {
				return true
			}
		}
		return false
	}
	digits := len(lower) - len(strings.TrimLeft(lower, "0123456789"))
	switch {
	case starts("unid unim unin hour honest honour honor heir 8"), digits == 2 && starts("11 18"):
		return "an " + name
	case starts("uni use usu ute uti uri eu ewe one- once"), !starts("a e i o u á à ä å æ é è í ó ö ú"):
		return "a " + name
	}
	return "an " + name
}
