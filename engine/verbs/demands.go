package verbs

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// A demand is what a verb asks beyond the types of its arguments. It needs no
// game, so osr check can put it to the arguments that a script spells out.
type demand struct {
	arg  int // or inHook
	test func(c *Call, m *Member, v Value)
	// rehearsal says that the verb makes this test itself as it runs.
	rehearsal bool
}

// inHook stands in for an argument where the demand is on the hook that is running.
const inHook = -1

// The hooks in which the rules heed a verb.
var (
	inTime = hooks("a before, rolled, value or instead hook", func(p *hook.Info) bool { return p.When != "on" })
	judged = hooks("a hook on a roll that can pass or fail", func(p *hook.Info) bool {
		return p.When != "on" && !slices.Contains([]string{"damage", "reaction", "initiative", "hit_points"}, p.What)
	})
	settable = hooks("a before hook, or one that replaces light_burn, xp_award, creation or evasion", func(p *hook.Info) bool {
		return p.When == "before" || slices.Contains([]string{"light_burn", "xp_award", "creation", "evasion"}, p.What)
	})
	afterDice     = hooks("a rolled hook", func(p *hook.Info) bool { return p.When == "rolled" })
	insteadOfCast = hooks("instead.cast", func(p *hook.Info) bool { return p.What == "cast" })
)

// only limits a verb to some hooks. That is tested before its arguments are.
func (m *Member) only(where demand) *Member {
	m.demands = slices.Insert(m.demands, 0, where)
	return m
}

func rehearse(arg int, test func(*Call, Value)) demand {
	return demand{arg, func(c *Call, _ *Member, v Value) { test(c, v) }, true}
}

// shaped asks for a value that binds to a blank, once another argument has supplied any key that it does.
func shaped(arg int, blank func() any, suppliedKey string) demand {
	return rehearse(arg, func(c *Call, v Value) {
		if suppliedKey != "" {
			v = v.With(suppliedKey, pack.Computed)
		}
		c.rehearseBinding(v, blank())
	})
}

// naming asks that any text be the id of an entry.
func naming(arg int, kind catalog.Kind) demand {
	return rehearse(arg, func(c *Call, v Value) {
		for _, name := range v.Each() {
			if name.Is(tree.Text) && !pack.IsComputed(name) {
				c.resolve(kind, name.Text)
			}
		}
	})
}

// among asks for one of some words, in any letter case, and gives the verb its usual form.
func among(arg int, choices []string) demand {
	return demand{arg: arg, test: func(_ *Call, m *Member, v Value) {
		if v.Text = tree.Normal(v.Text); !slices.Contains(choices, v.Text) {
			Fail(tree.Suggest(v.Text, choices), "%s: %s: %s is not allowed here", m.Name, m.Params[arg].Name, v.Describe())
		}
	}}
}

func atLeast(arg, least int) demand {
	return demand{arg: arg, test: func(_ *Call, m *Member, v Value) {
		if v.Int() < least {
			Fail("", "%s: %s: got %s, want %d or more", m.Name, m.Params[arg].Name, v.Describe(), least)
		}
	}}
}

func nonzero(arg int) demand {
	return demand{arg: arg, test: func(_ *Call, m *Member, v Value) {
		if v.Int() == 0 {
			Fail("", "%s: %s: got %s, want at least 1, or at most -1", m.Name, m.Params[arg].Name, v.Describe())
		}
	}}
}

func unsigned(arg int) demand {
	return demand{arg: arg, test: func(_ *Call, m *Member, v Value) {
		for _, amount := range v.Items {
			if amount.Is(tree.Number) && amount.Number < 0 {
				Fail("gain adds, and lose takes away", "%s: %s: got %s, want 0 or more", m.Name, amount.Key, amount.Describe())
			}
		}
	}}
}

// hooks asks that the verb be called where the rules still heed it.
func hooks(where string, heeds func(*hook.Info) bool) demand {
	return demand{arg: inHook, test: func(c *Call, m *Member, _ Value) {
		if p := c.Point.Info(); !heeds(p) {
			Fail("call it in "+where, "%s would do nothing in %s.%s", m.Name, p.When, p.What)
		}
	}}
}

// meet holds a call to the demands that its verb does not test for itself.
func (c *Call) meet(m *Member, args Args) {
	for _, d := range m.demands {
		switch {
		case d.rehearsal:
		case d.arg == inHook:
			d.test(c, m, nil)
		case args[d.arg].Kind != tree.Nil:
			arg := args[d.arg].Node().Named("") // a test may respell it
			d.test(c, m, arg)
			args[d.arg] = DatumOf(arg)
		}
	}
}
