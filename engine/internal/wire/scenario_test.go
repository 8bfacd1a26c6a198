package wire_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/reference"
)

// playScenarios plays each scenario in testdata/*.txt. One starts at "== TITLE",
// with the yard's recruits just inside its dungeon. Its lines are:
//
//	TYPE KEY=VALUE, ...        a command, with its fields in TOML
//	player TYPE ...            the same, from the players
//	round NAME={...}, ...      a battle round, in which the rest hold
//	meet MONSTER COUNT FEET    an encounter with no surprise, by default hostile
//	fight MONSTER COUNT FEET   the same, and battle is joined
//	errand ID                  an errand of the players
//	load ROLL N ...            the next naturals of a kind of roll
//	seed N                     for dice that cannot be loaded
//	afflict WHO CONDITION
//	wound WHO HP
//	only NAME                  the other members leave
//
// "3x" before a line repeats it. After "=>" come codes that its events must
// include, or "!" and the one code that must refuse it. $NAME stands for the id
// of a member, of an item that one holds, or of "foes", "here" or "cache".
func playScenarios(t *testing.T, seen *tally) {
	cat := must(content.Load(os.DirFS("testdata/yard")))
	for _, path := range must(filepath.Glob("testdata/*.txt")) {
		for _, text := range strings.Split(string(reference.Read(t, path)), "== ")[1:] {
			lines := strings.Split(strings.TrimSpace(text), "\n")
			t.Run(lines[0], func(t *testing.T) {
				s := begin(t, cat, seen)
				for _, line := range lines[1:] {
					s.play(strings.TrimSpace(line))
				}
			})
		}
	}
}

type scenario struct {
	t    *testing.T
	game *session.Session
	seen *tally
	line string
	got  []string // by this line
}

func begin(t *testing.T, cat *catalog.Catalog, seen *tally) *scenario {
	ruleset := catalog.DefaultRules()
	ruleset.WeaponReload, ruleset.FailedTrapRemovalSprings = true, false
	party := cat.Entry(catalog.Parties, "yard/recruits").(*catalog.Party)
	game := must(session.New(cat, must(content.Adventure(cat, "drill")), party, dice.SeedOf(1), session.WithRules(ruleset)))
	s := &scenario{t: t, game: game, seen: seen}
	s.play(`enter_dungeon dungeon_id="drill"`)
	return s
}

var linePattern = regexp.MustCompile(`^(?:(\d+)x )?(.*?)(?: => (.*))?$`)

func (s *scenario) play(line string) {
	parts := linePattern.FindStringSubmatch(line)
	times, _ := strconv.Atoi(parts[1]) // none means once
	s.line, s.got = line, nil
	for range max(times, 1) {
		s.step(event.Referee, parts[2])
	}
	want := strings.Fields(parts[3])
	missing := slices.ContainsFunc(want, func(code string) bool { return !slices.Contains(s.got, code) })
	unwanted := slices.ContainsFunc(s.got, func(code string) bool { return code[0] == '!' && !slices.Contains(want, code) })
	if missing || unwanted {
		s.t.Fatalf("%s\ngot %s", line, strings.Join(s.got, " "))
	}
}

func (s *scenario) step(role event.Visibility, text string) {
	verb, rest, _ := strings.Cut(text, " ")
	w, words := play.Behind(s.game).World, strings.Fields(rest)
	switch verb {
	case "player":
		s.step(event.Player, rest)
	case "load":
		for _, natural := range words[1:] {
			w.Load(words[0], must(strconv.Atoi(natural)))
		}
	case "seed":
		w.Dice = dice.NewStreams(dice.SeedOf(must(strconv.ParseUint(rest, 10, 64))))
	case "afflict":
		must(w.Record(func() { afflict(w, s.creature(words[0]), words[1]) }))
	case "wound":
		s.creature(words[0]).HP -= must(strconv.Atoi(words[1]))
	case "only":
		for _, member := range w.Party {
			if member.Name != rest {
				s.send(role, "remove_member", table{"character_id": member.ID})
			}
		}
	case "meet":
		w.Load("surprise", 6)
		w.Load("reaction", 5)
		s.step(role, fmt.Sprintf("spawn_monsters template_id=%q, count_fixed=%s, distance_feet=%s", words[0], words[1], words[2]))
	case "fight":
		s.step(role, "meet "+rest)
		s.step(role, "engage_battle")
	case "errand":
		result := must(s.game.As(event.Player).Run(rest, nil)).Last
		s.seen.countRejections(s.t, result.Rejections...)
		s.note(result)
	case "round":
		s.send(role, "resolve_battle_round", table{"declarations": s.declarations(s.fields(rest))})
	default:
		s.send(role, verb, s.fields(rest))
	}
}

func afflict(w *kernel.World, c *kernel.Creature, condition string) {
	if condition == "dead" {
		w.Kill(&kernel.Moment{Target: c}, false)
	} else {
		w.GainCondition(c, condition)
	}
}

// A table is a JSON object or a TOML table, whatever it holds.
type table = map[string]any

var namePattern = regexp.MustCompile(`\$\w+`)

func (s *scenario) fields(text string) table {
	var read struct{ Fields table }
	text = namePattern.ReplaceAllStringFunc(text, func(name string) string { return s.id(name[1:]) })
	if err := toml.Unmarshal([]byte("fields = {"+text+"}"), &read); err != nil {
		s.t.Fatalf("%s\n%v", s.line, err)
	}
	return read.Fields
}

func (s *scenario) id(name string) string {
	g := play.Behind(s.game)
	switch name {
	case "foes":
		return g.Encounter().FoeLine[0].GroupID
	case "cache":
		return g.Area().Features[0].ID
	case "here":
		return g.World.Place()
	}
	for _, member := range g.World.Party {
		if item := member.Inventory.FindLike(func(item *kernel.Item) bool { return item.TemplateID == g.World.Canonical(name) }); item != nil {
			return item.Ref()
		}
	}
	return s.creature(name).ID
}

func (s *scenario) creature(nameOrID string) *kernel.Creature {
	for _, c := range play.Behind(s.game).World.Creatures() {
		if c.Name == nameOrID || c.ID == nameOrID {
			return c
		}
	}
	s.t.Fatalf("%s\nnobody is called %s", s.line, nameOrID)
	return nil
}

func (s *scenario) declarations(byName table) (all []table) {
	for _, member := range play.Behind(s.game).Encounter().Declarers() {
		declared, given := byName[member.Name].(table)
		if !given {
			declared = table{"action": "hold"}
		}
		declared["character_id"] = member.ID
		all = append(all, declared)
	}
	return all
}

func (s *scenario) send(role event.Visibility, commandType string, fields table) {
	command := table{"command_type": commandType}
	maps.Copy(command, fields)
	s.note(s.seen.do(s.t, s.game, role, must(json.Marshal(command))))
}

func (s *scenario) note(result session.Result) {
	for _, e := range result.Events {
		s.got = append(s.got, e.Head().Code)
	}
	for _, r := range result.Rejections {
		s.got = append(s.got, "!"+r.Code)
	}
}

// must is for steps that fail only if the test's own data is wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
