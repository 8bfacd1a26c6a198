package botgames_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

var creatureID = regexp.MustCompile(`"((?:character|monster|npc)-\d+)"`)

// checkSubjects finds a field that holds a creature's id, and has not been declared to.
func checkSubjects(t testing.TB, s *session.Session, events []event.Event) {
	t.Helper()
	for _, e := range events {
		data, subjects := string(must(json.Marshal(e))), kernel.Subjects(play.Behind(s).World.Catalog, e)
		for _, match := range creatureID.FindAllStringSubmatch(data, -1) {
			if !slices.Contains(subjects, match[1]) {
				t.Errorf("%s is not among the subjects of %s", match[1], data)
			}
		}
	}
}
