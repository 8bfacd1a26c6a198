package dungeon

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
)

// A fact is something that play may bring about: a talk, or a flag with a value or with any.
type fact struct {
	talk, flag string
	value      event.Scalar
}

// A step is a part of the story that brings some facts about, once others hold.
type step struct {
	gives   []fact
	missing int // how many of its needs do not yet hold
}

// A prospect works out all that could ever come about, by the most hopeful reading.
type prospect struct {
	scripted func(flag string) bool
	waiting  map[fact][]*step
	settable map[fact]bool // by some step, whether or not that can be reached
	reached  map[fact]bool
	ready    []*step
}

// Unreachable reports the people and topics that no play could come to. The
// function says whether a script may set a flag. Such an adventure can still be played.
func (a *Adventure) Unreachable(scripted func(flag string) bool) (problems tree.Problems) {
	if a.Cast.People == nil {
		return nil
	}
	p := &prospect{scripted: scripted, waiting: map[fact][]*step{}, settable: map[fact]bool{}, reached: map[fact]bool{}}
	p.addStory(a)
	p.run()
	for _, person := range a.Cast.People {
		switch {
		case person.Borrowed: // its own adventure answers for it
		case person.Home == Home{}:
			problems = append(problems, person.Problem("%s is nowhere, and so can never be met", person.ID).Hint("say where, with `at`"))
		case !p.reached[fact{talk: person.ID}]:
			problems = append(problems, p.blame(person.ID+" can never be met", person.Terms))
		default:
			for _, t := range person.Topics {
				if key := person.ID + "." + t.ID; !p.reached[fact{talk: key}] {
					problems = append(problems, p.blame("the topic "+key+" can never be reached", t.Terms))
				}
			}
		}
	}
	return problems
}

func (p *prospect) addStory(a *Adventure) {
	for _, person := range a.Cast.People {
		met := fact{talk: person.ID}
		if person.Home != (Home{}) {
			p.add(p.needsOf(person.Terms.Requires), []fact{met})
		}
		for _, t := range person.Topics {
			gives := append(flagsSetBy(t.Consequences), fact{talk: person.ID + "." + t.ID})
			for _, flag := range t.Flags {
				gives = append(gives, fact{flag: flag}, fact{flag: flag, value: event.ScalarOf(true)})
			}
			p.add(append(p.needsOf(t.Terms.Requires), met), gives)
		}
	}
	for _, t := range a.Triggers {
		p.add(p.awaits(&Clause{t.When, t.Conditions}), flagsSetBy(t.Consequences))
	}
	for _, q := range a.Quests {
		var needs []fact
		for _, o := range q.Objectives {
			if q.Completion != "any" {
				needs = append(needs, p.awaits(&o.When)...)
			}
		}
		p.add(needs, flagsSetBy(q.Rewards))
	}
}

func flagsSetBy(commands []catalog.Value) (facts []fact) {
	for _, command := range commands {
		if command.Get("command_type").Scalar() != "set_flag" {
			continue
		}
		set := fact{flag: command.Get("key").Scalar()}
		facts = append(facts, set)
		if written, err := command.Get("value").MarshalJSON(); err == nil && set.value.UnmarshalJSON(written) == nil {
			facts = append(facts, set)
		}
	}
	return facts
}

// need returns the fact that a condition or a pattern waits for, unless that is one that cannot be ruled out.
func (p *prospect) need(kind, key string, value event.Scalar) []fact {
	switch {
	case kind == Talked:
		return []fact{{talk: key}}
	case strings.HasPrefix(kind, "flag_") && !p.scripted(key):
		return []fact{{flag: key, value: value}}
	}
	return nil
}

func (p *prospect) needsOf(conditions []*Condition) (needs []fact) {
	for _, c := range conditions {
		needs = append(needs, p.need(c.Type, c.Key, c.Value)...)
	}
	return needs
}

func (p *prospect) awaits(c *Clause) []fact {
	return append(p.needsOf(c.Conditions), p.need(c.Pattern.Type, c.Pattern.Key, c.Pattern.Value)...)
}

func (p *prospect) add(needs, gives []fact) {
	s := &step{gives: gives, missing: len(needs)}
	for _, f := range needs {
		p.waiting[f] = append(p.waiting[f], s)
	}
	for _, f := range gives {
		p.settable[f] = true
	}
	if s.missing == 0 {
		p.ready = append(p.ready, s)
	}
}

func (p *prospect) run() {
	for i := 0; i < len(p.ready); i++ {
		for _, f := range p.ready[i].gives {
			for _, s := range p.waiting[f] {
				if s.missing--; s.missing == 0 {
					p.ready = append(p.ready, s)
				}
			}
			p.reached[f] = true
			delete(p.waiting, f)
		}
	}
}

// blame reports the first of some terms that can never hold.
func (p *prospect) blame(what string, terms Terms) *tree.Problem {
	never := func(c *Condition) bool {
		return slices.ContainsFunc(p.needsOf([]*Condition{c}), func(f fact) bool { return !p.reached[f] })
	}
	c := terms.Requires[slices.IndexFunc(terms.Requires, never)]
	value, _ := c.Value.MarshalJSON() // it cannot fail
	why := fmt.Sprintf("the flag %q is set only by what can never happen", c.Key)
	switch {
	case c.Type == Talked:
		why = "it waits for " + c.Key + ", which can never be heard before it"
	case !p.settable[fact{flag: c.Key}]:
		why = fmt.Sprintf("nothing sets the flag %q", c.Key)
	case !p.settable[fact{flag: c.Key, value: c.Value}]:
		why = fmt.Sprintf("nothing sets the flag %q to %s", c.Key, value)
	}
	return c.Problem("%s: %s", what, why)
}
