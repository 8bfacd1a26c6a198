// Package census_test holds the SRD pack to the census of what each entry must
// do, and to the figures of the books.
package census_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/internal/reference"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var srd = sync.OnceValue(func() *catalog.Catalog { return must(content.Load()) })

// A line is one spell, mode, ability or item of the census.
type line struct {
	ID, Tier, Kind string
	Reversed       bool
	Modes          []line
	Monsters       []struct{ IDs []string }
}

func census(t *testing.T, kind string) []line {
	lines := reference.Values[line](t, reference.Files(t, "census/"+kind+".jsonl")[0])
	return slices.DeleteFunc(lines, func(l line) bool { return l.Tier == "" }) // the list of what only describes
}

// testedAs is what the name of a mode's test begins with.
func (l line) testedAs(mode line) string {
	switch {
	case mode.Reversed:
		return l.ID + "/reverse/" + mode.ID
	case len(l.Modes) > 1:
		return l.ID + "/" + mode.ID
	}
	return l.ID
}

func tierOf(entry catalog.Entrant) string { return entry.Head().TierName() }

func TestEverySpellAndModeIsThere(t *testing.T) {
	var ids []string
	for _, l := range census(t, "spells") {
		spell := srd().Spell(l.ID)
		if ids = append(ids, l.ID); spell == nil {
			t.Errorf("there is no spell %s", l.ID)
			continue
		}
		if tierOf(spell) != l.Tier {
			t.Errorf("%s has the tier %s, and should have %s", l.ID, tierOf(spell), l.Tier)
		}
		for _, wanted := range l.Modes {
			switch mode := spell.Mode(wanted.ID, wanted.Reversed); {
			case mode == nil || !mode.Written():
				t.Errorf("%s is not written", l.testedAs(wanted))
			case mode.Referee != (wanted.Tier == "referee"):
				t.Errorf("%s has referee = %v, and its tier is %s", l.testedAs(wanted), mode.Referee, wanted.Tier)
			}
		}
	}
	sameIDs(t, srd().IDs(catalog.Spells), ids)
}

func TestEveryMagicItemIsThere(t *testing.T) {
	var ids []string
	for _, l := range census(t, "items") {
		if l.Kind == "sentient_sword" {
			continue
		}
		if ids = append(ids, l.ID); srd().Item(l.ID) != nil && tierOf(srd().Item(l.ID)) != l.Tier {
			t.Errorf("%s has the tier %s, and should have %s", l.ID, tierOf(srd().Item(l.ID)), l.Tier)
		}
	}
	sameIDs(t, magicItems(), ids)
}

func magicItems() []string {
	return slices.DeleteFunc(slices.Clone(srd().IDs(catalog.Items)), func(id string) bool { return srd().Item(id).Magic == "" })
}

func sameIDs(t *testing.T, ours, theirs []string) {
	t.Helper()
	for _, id := range slices.Concat(ours, theirs) {
		if slices.Contains(ours, id) != slices.Contains(theirs, id) {
			t.Errorf("%s: in the pack %v, and in the reference %v", id, slices.Contains(ours, id), slices.Contains(theirs, id))
		}
	}
}

// A carrier says what carries a census ability that has no entry of its own name.
type carrier struct{ Abilities, Keys []string }

func carriers(t *testing.T) map[string]carrier {
	all := map[string]carrier{}
	for _, file := range must(filepath.Glob("testdata/*.toml")) {
		if filepath.Base(file) == "differences.toml" {
			continue
		}
		if err := toml.Unmarshal(reference.Read(t, file), &all); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
	}
	return all
}

func (c carrier) isOn(monster *catalog.Monster) bool {
	written := srd().Tree(catalog.Monsters, monster.ID)
	return slices.ContainsFunc(c.Abilities, monster.Tagged) ||
		slices.ContainsFunc(c.Keys, func(key string) bool { return !written.Get(strings.Split(key, ".")...).Off() })
}

func TestEveryMonsterHasItsAbilities(t *testing.T) {
	carried := carriers(t)
	for _, l := range census(t, "monsters") {
		if own := srd().Ability(l.ID); own != nil && tierOf(own) != l.Tier {
			t.Errorf("%s has the tier %s, and should have %s", l.ID, tierOf(own), l.Tier)
		}
		for _, group := range l.Monsters {
			for _, id := range group.IDs {
				if monster := srd().Monster(id); (srd().Ability(l.ID) == nil || !monster.Tagged(l.ID)) && !carried[l.ID].isOn(monster) {
					t.Errorf("%s lacks %s", id, l.ID)
				}
			}
		}
	}
}

func TestNothingIsLeftUnwritten(t *testing.T) {
	for _, id := range srd().IDs(catalog.Monsters) {
		if unwritten := srd().Monster(id).Unwritten; unwritten != nil {
			t.Errorf("%s leaves %v to the referee", id, unwritten)
		}
	}
}

var testName = regexp.MustCompile(`^([a-z0-9_/, ]+): `)

// testedLines returns the names of the pack's tests, by each line that they begin with.
func testedLines() map[string][]string {
	tested := map[string][]string{}
	for _, name := range testNames() {
		if head := testName.FindStringSubmatch(name); head != nil {
			for id := range strings.SplitSeq(head[1], ", ") {
				tested[id] = append(tested[id], name)
			}
		}
	}
	return tested
}

func TestEveryLineHasATest(t *testing.T) {
	tested, wanted := testedLines(), map[string]bool{}
	for _, l := range slices.Concat(census(t, "spells"), census(t, "monsters"), census(t, "items")) {
		for _, mode := range l.Modes {
			wanted[l.testedAs(mode)] = true
		}
		if l.Modes == nil {
			wanted[l.ID] = true
		}
	}
	var missing []string
	for _, id := range slices.Sorted(maps.Keys(wanted)) {
		if tested[id] == nil {
			missing = append(missing, id)
		}
	}
	if t.Logf("%d lines", len(wanted)); missing != nil {
		t.Errorf("no test's name begins with these %d: %s", len(missing), fmt.Sprint(missing))
	}
}
