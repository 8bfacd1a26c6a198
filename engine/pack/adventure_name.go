package pack

import (
	"regexp"

	"github.com/osr/osr/engine/catalog"
)

var nameLine = regexp.MustCompile(`\A(?:#.*\n|\n)*name = "([^"\\]+)"\n`)

// AdventureName returns the name of the adventure with a full id. A built-in one that
// opens with its name is not parsed for that, so those who never play it do not pay for it.
func (l *Library) AdventureName(id string) string {
	s := l.exact(catalog.Adventures, id)
	if s.unread && s.patches == nil {
		if file, err := s.pack.Read("adventures/" + Bare(id) + ".toml"); err == nil {
			if found := nameLine.FindStringSubmatch(file.Text); found != nil {
				return found[1]
			}
		}
	}
	return s.built().entry.Head().Name
}
