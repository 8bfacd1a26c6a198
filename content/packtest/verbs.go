package packtest

import (
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

func verb(signature, doc string, do func(*run, verbs.Args) verbs.Value) *verbs.Member {
	return verbs.Verb(signature, doc, func(_ *verbs.Call, r *run, a verbs.Args) verbs.Value { return do(r, a) })
}

func deed(signature, doc string, do func(*run, verbs.Args)) *verbs.Member {
	return verb(signature, doc, func(r *run, a verbs.Args) verbs.Value {
		do(r, a)
		return nil
	})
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
	verbs.Declare("Test", "The argument of a test's function: a fresh game that starts in town. Creatures and `game` have all their verbs here too.", nil,
		deed("rules(settings: table)", "Sets ruleset flags, house rules and their params, as in { criticals = true }. It comes before any creature.", (*run).setRules),
		deed("adventure(adventure: any)", "Plays in this adventure, in place of an empty hall: an id, or a table of data written as an adventure is. It comes before any creature.", (*run).setAdventure),
		verb("character(sheet?: table): Creature", "Adds a member to the party. The keys are name, class, level, xp, hp, max_hp, gp, alignment, the six scores, options, equipped, carried and spells. By default it is a 1st-level fighter with 10 hit points and every score 10, and has ammunition for its weapons unless supplied is false.", (*run).character),
		verb("create(choices: table): Result", "Makes a character by the rules of creation, from name, class, options, spells and the six scores as rolled.", (*run).create),
		verb("monster(id: string, options?: table): Creature", "Brings in a hostile group within reach, with nobody surprised, and returns the first of it. The options are hp, count and distance.", (*run).monster),
		deed("enter()", "Has the party come to the dungeon's entrance, and meet what is there, with no time passing.", (*run).enter),
		deed("dice(naturals: table)", "Fixes the next rolls, as in { attack = 19, damage = { 6, 2 } }. A key is a roll's name in hooks, heal, or the id of an entry that rolls. A number is the sum of the dice. One left unrolled fails the test.", (*run).fixDice),
		deed("answer(choice: any)", "Answers the next question: true, false or one of its choices.", func(r *run, a verbs.Args) { r.answers = append(r.answers, a[0]) }),
		verb("send(command: string, fields?: table): Result", "Sends a command. The field source is who acts, and a field's _id or _ids may be left off. A refusal fails the test unless the test looks at the result.", (*run).send),
		verb("round(declarations?: any): Result", "Plays a round of battle from one declaration or a list, as in { source = ann, target = orc }. With a spell it is a cast, and with an item a use. Other members hold. The party goes first unless initiative is fixed.", (*run).round),
		deed("expect(got?: any, want?: any)", "Fails the test unless the two match. A table is matched by the keys that it has, against a creature, an item, a result, `game` or another table. False matches nil.", (*run).expect),
		deed("expect_event(what: string, fields?: table, times?: number)", "Fails the test unless an event of that type or code, with those fields, has happened: at all, or exactly so many times.", (*run).expectEvent),
		verb("events(what: string, fields?: table): table[]", "The events so far of that type or code, with those fields.", (*run).findEvents),
		verb("offers(command: string): boolean", "Whether that command is among the players' legal actions.", (*run).offers),
		verb("shows(text: string): boolean", "Whether the players' view holds that text anywhere, in any letter case.", (*run).shows),
	)
	verbs.Declare("Result", "What came of a command in a test.", nil,
		finding("accepted: boolean", "It was not refused.", func(o *outcome) verbs.Value { return tree.Boolean(o.code == "") }),
		finding("code: string", "The code of the refusal, or empty.", func(o *outcome) verbs.Value { return tree.String(o.code) }),
		finding("reason: string", "The refusal in words, or empty.", func(o *outcome) verbs.Value { return tree.String(o.reason) }),
		finding("character: Creature?", "Whom t:create made.", func(o *outcome) verbs.Value { return o.run.Creature(o.made) }),
	)
}
