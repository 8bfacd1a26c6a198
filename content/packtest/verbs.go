package packtest

import (
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

type (
	rulesArgs struct {
		Settings verbs.Value `arg:"type=table"`
	}
	adventureArgs struct{ Adventure verbs.Value }
	characterArgs struct {
		Sheet verbs.Value `arg:"type=table,optional"`
	}
	createArgs struct {
		Choices verbs.Value `arg:"type=table"`
	}
	monsterArgs struct {
		ID      string
		Options verbs.Value `arg:"type=table,optional"`
	}
	diceArgs struct {
		Naturals verbs.Value `arg:"type=table"`
	}
	answerArgs struct{ Choice verbs.Value }
	sendArgs   struct {
		Command string
		Fields  verbs.Value `arg:"type=table,optional"`
	}
	roundArgs struct {
		Declarations verbs.Value `arg:"optional"`
	}
	expectArgs struct {
		Got  verbs.Value `arg:"optional"`
		Want verbs.Value `arg:"optional"`
	}
	expectEventArgs struct {
		What   string
		Fields verbs.Value `arg:"type=table,optional"`
		Times  verbs.Value `arg:"type=number,optional"`
	}
	eventsArgs struct {
		What   string
		Fields verbs.Value `arg:"type=table,optional"`
	}
	offersArgs struct{ Command string }
	showsArgs  struct{ Text string }
)

func verb[A any](name, result, doc string, do func(*run, A) verbs.Value) *verbs.Member {
	return verbs.Verb(name, result, doc, func(_ *verbs.Call, r *run, a A) verbs.Value { return do(r, a) })
}

func deed[A any](name, doc string, do func(*run, A)) *verbs.Member {
	return verbs.Deed(name, doc, func(_ *verbs.Call, r *run, a A) { do(r, a) })
}

// finding declares a field of a result. Reading one counts as having looked at a refusal.
func finding(signature, doc string, get func(*outcome) verbs.Value) *verbs.Member {
	return verbs.Field(signature, doc, func(_ *verbs.Call, o *outcome) verbs.Value {
		if o.run.refusal == o {
			o.run.refusal = nil
		}
		return get(o)
	})
}

func init() {
	verbs.Declare("Test",
		"The argument of a test's function: a fresh game that starts in town. Creatures and `game` have all their verbs here too.", nil,
		deed("rules", "Sets ruleset flags, house rules and their params, as in { criticals = true }. It comes before any creature.",
			(*run).setRules),
		deed("adventure", "Plays in this adventure, in place of an empty hall: an id, or a table of data written as an adventure is. "+
			"It comes before any creature.", (*run).setAdventure),
		verb("character", "Creature", "Adds a member to the party. The keys are name, class, level, xp, hp, max_hp, gp, alignment, the six "+
			"scores, options, equipped, carried and spells. By default it is a 1st-level fighter with 10 hit points and every score 10, and "+
			"has ammunition for its weapons unless supplied is false.", (*run).character),
		verb("create", "Result", "Makes a character by the rules of creation, from name, class, options, spells and the six scores as rolled.",
			(*run).create),
		verb("monster", "Creature", "Brings in a hostile group within reach, with nobody surprised, and returns the first of it. "+
			"The options are hp, count and distance.", (*run).monster),
		deed("enter", "Has the party come to the entrance of a dungeon, by default the first, and meet what is there, with no time passing.",
			(*run).enter),
		deed("dice", "Fixes the next rolls, as in { attack = 19, damage = { 6, 2 } }. "+
			"A key is a roll's name in hooks, heal, or the id of an entry that rolls. A number is the sum of the dice. "+
			"One left unrolled fails the test.", (*run).fixDice),
		deed("answer", "Answers the next question: true, false or one of its choices.", func(r *run, a answerArgs) {
			r.answers = append(r.answers, a.Choice)
		}),
		verb("send", "Result", "Sends a command. The field source is who acts, and a field's _id or _ids may be left off. "+
			"A refusal fails the test unless the test looks at the result.", (*run).send),
		verb("round", "Result", "Plays a round of battle from one declaration or a list, as in { source = ann, target = orc }. "+
			"With a spell it is a cast, and with an item a use. Other members hold. The party goes first unless initiative is fixed.", (*run).round),
		deed("expect", "Fails the test unless the two match. A table is matched by the keys that it has, against a creature, an item, a "+
			"result, `game` or another table. False matches nil.", (*run).expect),
		deed("expect_event",
			"Fails the test unless an event of that type or code, with those fields, has happened: at all, or exactly so many times.",
			(*run).expectEvent),
		verb("events", "table[]", "The events so far of that type or code, with those fields.", (*run).findEvents),
		verb("offers", "boolean", "Whether that command is among the players' legal actions.", (*run).offers),
		verb("shows", "boolean", "Whether the players' view holds that text anywhere, in any letter case.", (*run).shows),
	)
	verbs.Declare("Result", "What came of a command in a test.", nil,
		finding("accepted: boolean", "It was not refused.", func(o *outcome) verbs.Value { return tree.Boolean(o.code == "") }),
		finding("code: string", "The code of the refusal, or empty.", func(o *outcome) verbs.Value { return tree.String(o.code) }),
		finding("reason: string", "The refusal in words, or empty.", func(o *outcome) verbs.Value { return tree.String(o.reason) }),
		finding("character: Creature?", "Whom t:create made.", func(o *outcome) verbs.Value { return o.run.Creature(o.made) }),
	)
}
