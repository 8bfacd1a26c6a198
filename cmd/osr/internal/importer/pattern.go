package importer

import (
	"regexp"
	"sync"
)

// A pattern is compiled on first use: there are enough here to slow the start of every command.
type pattern func() *regexp.Regexp

func compileLater(expr string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
