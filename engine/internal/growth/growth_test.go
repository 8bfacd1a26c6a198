//go:build unix

// Package growth measures each kind of work at its usual size and at ten times
// it. The cost of one unit should be about the same at both.
package growth

import (
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A job prepares some work of a size. The work returns how many units it has done.
type job func(size int) (work func() int)

// compare runs a job at two sizes, and reports the cost of a unit without the preparation.
func compare(b *testing.B, name, unit string, sizes [2]int, prepare job) {
	for _, size := range sizes {
		b.Run(name+"/"+strconv.Itoa(size), func(b *testing.B) {
			var clock, cpu time.Duration
			var bytes, units float64
			for range b.N {
				work := prepare(size)
				before := memory()
				started, used := time.Now(), processorTime()
				units += float64(work())
				clock, cpu = clock+time.Since(started), cpu+processorTime()-used
				bytes += float64(memory().TotalAlloc - before.TotalAlloc)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(clock)/units, "ns/"+unit)
			b.ReportMetric(float64(cpu)/units, "cpu-ns/"+unit)
			b.ReportMetric(bytes/units, "B/"+unit)
		})
	}
}

// compareKept reports the memory that something of each size holds on to.
func compareKept[T any](b *testing.B, unit string, sizes [2]int, build func(size int) T) {
	for _, size := range sizes {
		b.Run("memory/"+strconv.Itoa(size), func(b *testing.B) {
			kept := 0.0
			for range b.N {
				before := memory()
				built := build(size)
				kept += float64(memory().HeapAlloc) - float64(before.HeapAlloc)
				runtime.KeepAlive(built)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(kept/float64(b.N*size), "kept-B/"+unit)
		})
	}
}

func memory() (stats runtime.MemStats) {
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func times(count int, do func(i int)) func() int {
	return func() int {
		for i := range count {
			do(i)
		}
		return count
	}
}

// arena is a pack with a corridor, a monster whose fights last, and one that starts none.
func arena() fstest.MapFS {
	return fstest.MapFS{
		"pack.toml":              {Data: []byte(`name = "arena"`)},
		"adventures/hall.toml":   {Data: []byte("levels.1 = { wandering = 0, map = \"+\\n @   .\" }")},
		"monsters/dummy.toml":    {Data: []byte("extends = \"skeleton\"\nhp = 5000")},
		"monsters/onlooker.toml": {Data: []byte("extends = \"goblin\"\nabilities.reaction_modifier.always = 20")},
	}
}

// fighters is a party that outlasts any fight here.
func fighters(count int) *catalog.Party {
	party := &catalog.Party{}
	for i := range count {
		sheet := veteran
		sheet.Name, sheet.MaxHP = "Fighter "+strconv.Itoa(i), 5000
		party.Members = append(party.Members, sheet)
	}
	return party
}

var veteran = must(content.Load(content.Example("starter"))).Party("novices").Members[0]

func enter(cat *catalog.Catalog, members int, with ...session.Option) *session.Session {
	with = append(with, session.Unattended(event.Player, event.Referee))
	game := must(session.New(cat, must(content.Adventure(cat, "hall")), fighters(members), dice.SeedOf(1), with...))
	accept(game, crawl.EnterDungeon{DungeonID: "hall"})
	return game
}

func accept(game *session.Session, cmd crawl.Command) {
	if result := must(game.Do(cmd)); !result.Accepted {
		panic(result.Rejections[0])
	}
}

var paces = [...]crawl.Command{crawl.MoveParty{Direction: "east"}, crawl.MoveParty{Direction: "west"}}

func pace(game *session.Session, moves int) func() int {
	return times(moves, func(i int) { accept(game, paces[i%2]) })
}

func look(game *session.Session, count int) func() int {
	return times(count, func(int) { must(game.View()) })
}

func listActions(game *session.Session, count int) func() int {
	return times(count, func(int) { must(game.Actions(event.Player)) })
}
