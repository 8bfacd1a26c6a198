package tree

import (
	"regexp"
	"sync"
)

// A pattern is compiled on first use, since only a mistake needs one and every command starts here.
type pattern func() *regexp.Regexp

func compileLater(expr string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
