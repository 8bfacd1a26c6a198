package session_test

import (
	"strings"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

const errands = `
[levels.1]
wandering = { chance = 0 }
map = '''
+---+---+
| @   . |
+---+---+
'''

[triggers.one]
when = { flag = "bell" }
commands = [{ grant_coins = { coins = { gp = 1 } } }]

[triggers.two]
when = { flag = "gong" }
commands = [{ grant_coins = { coins = { gp = 10 } } }]

[quests.rite]
name = "The Rite"
objectives.ring = { when.flag = "bell" }
objectives.read = { when.flag = "book" }
objectives.burn = { when.flag = "candle" }
rewards = [{ grant_coins = { coins = { gp = 100 } } }]
`

func raise(t *testing.T, game *session.Session, flags string) {
	for flag := range strings.FieldsSeq(flags) {
		accept(t, game, crawl.SetFlag{Key: flag, Value: event.ScalarOf(true)})
	}
}

func TestQuestsAndTriggersPayOnceAfterAnEdit(t *testing.T) {
	for name, c := range map[string]struct {
		before, after string
		edit          []string
		gp            int
	}{
		"a renamed objective stays done":      {"bell", "book candle", []string{".ring", ".toll"}, 101},
		"a renamed objective counts once":     {"bell", "bell book", []string{".ring", ".toll"}, 1},
		"objectives swap ids":                 {"bell", "book candle", []string{".ring", ".read", ".read", ".ring"}, 101},
		"a done objective is replaced":        {"bell", "book candle", []string{`ring = { when.flag = "bell"`, `beat = { when.flag = "drum"`}, 1},
		"the last objective to do is cut":     {"bell book", "other other", []string{"objectives.burn", "#"}, 101},
		"one of two objectives to do is cut":  {"bell", "other", []string{"objectives.burn", "#"}, 1},
		"a done quest has a new id and name":  {"bell book candle", "bell book candle", []string{".rite", ".mass", "Rite", "Mass"}, 101},
		"an open quest has a new id and name": {"bell book", "candle", []string{".rite", ".mass", "Rite", "Mass"}, 101},
		"triggers swap ids":                   {"bell", "bell gong", []string{".one", ".two", ".two", ".one"}, 11},
	} {
		t.Run(name, func(t *testing.T) {
			game := enterPit(t, mine(errands))
			raise(t, game, c.before)
			game, _ = reload(t, mine(replaced(errands, c.edit...)), game)
			if raise(t, game, c.after); gold(game) != c.gp {
				t.Errorf("the party has %d gp, not %d", gold(game), c.gp)
			}
		})
	}
}
