package workbench

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/stage"
)

// maxNotes bounds the modifiers and prints that are kept in one step.
const maxNotes = 2000

// A narrator tells a scene's story. Events arrive when a step is over, so it
// keeps each modifier and print until the event that came after it.
type narrator struct {
	out   io.Writer
	scene *stage.Scene
	notes []note
	ran   map[string]bool // the ids of entries
	heard int             // events, in this step
}

type note struct {
	before int // the index of an event
	text   string
}

func newNarrator(out io.Writer, s *stage.Scene) *narrator {
	n := &narrator{out: out, scene: s, ran: map[string]bool{}}
	s.Heard = n.hear
	return n
}

// tell runs one step of the scene, and prints what happens in it.
func (n *narrator) tell(step func() error) error {
	add := func(text string, repeats bool) {
		if next := (note{n.scene.Emitted(), text}); len(n.notes) < maxNotes && (repeats || !slices.Contains(n.notes, next)) {
			n.notes = append(n.notes, next)
		}
	}
	n.heard = 0
	n.scene.Watch(stage.Watcher{
		Ran:      n.noteRun,
		Printed:  func(text string) { add("print: "+text, true) },
		Adjusted: func(change stage.Adjustment) { add(arithmetic(change), false) }, // one figure may be read many times
	})
	err := step()
	n.scene.Watch(stage.Watcher{})
	n.printNotes(math.MaxInt)
	return err
}

func (n *narrator) noteRun(entry *catalog.Entry) { n.ran[entry.ID] = true }

func (n *narrator) printNotes(upTo int) {
	for len(n.notes) > 0 && n.notes[0].before <= upTo {
		cli.Printf(n.out, "    %s\n", n.notes[0].text)
		n.notes = n.notes[1:]
	}
}

func (n *narrator) hear(e event.Event, line string) {
	n.printNotes(n.heard)
	if n.heard++; line == "" {
		return
	}
	if _, starts := e.(*event.BattleRound); starts {
		line = "\n" + line
	}
	if _, asked := e.(*event.QuestionAnswered); asked {
		line += " (That is the default answer. A test can give another.)"
	}
	if dealt, ok := e.(*event.DamageDealt); ok && len(dealt.Rolls) > 0 {
		line += " Dice: " + strings.ReplaceAll(strings.Trim(fmt.Sprint(dealt.Rolls), "[]"), " ", ", ") + "."
	}
	cli.Printf(n.out, "%s\n", line)
}

var operations = map[catalog.Operation]string{catalog.Add: "%+g", catalog.Set: "is %g", catalog.Improve: "is at worst %g", catalog.Multiply: "× %g"}

// arithmetic words a modifier, with the entry and the pack that it came from.
func arithmetic(change stage.Adjustment) string {
	figure := strings.ReplaceAll(change.Figure, "_", " ")
	if change.Subject != "" {
		figure = change.Subject + ": " + figure
	}
	amount := fmt.Sprintf(operations[change.Operation], change.Amount)
	return fmt.Sprintf("%s %s from %s (%s, in %s)", figure, amount, change.By.Name, pack.Bare(change.By.ID), change.By.Pack)
}

// rollCall prints how everyone stands.
func (n *narrator) rollCall(heading string) {
	cli.Printf(n.out, "%s\n", heading)
	n.scene.Watch(stage.Watcher{Ran: n.noteRun})
	defer n.scene.Watch(stage.Watcher{})
	for _, c := range n.scene.Standings() {
		facts := []string{fmt.Sprintf("%d/%d hp", c.HP, c.MaxHP), fmt.Sprintf("AC %d", c.AC)}
		if !c.Alive {
			facts = []string{"dead"}
		}
		if c.Class != "" {
			facts = slices.Insert(facts, 0, fmt.Sprintf("%s %d", c.Class, c.Level))
		}
		for _, effect := range c.Effects {
			facts = append(facts, strings.ReplaceAll(pack.Bare(effect), "_", " "))
		}
		cli.Printf(n.out, "  %s: %s\n", c.Name, strings.Join(facts, ", "))
	}
}
