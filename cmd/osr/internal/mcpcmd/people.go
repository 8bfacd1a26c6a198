package mcpcmd

import (
	"fmt"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
)

func people(v *crawl.View) (lines []string) {
	for _, person := range v.People {
		lines = append(lines, "["+person.ID+"] "+cli.Person(person))
	}
	return lines
}

// conversations lists what the party can raise with, or buy from, those whom it is talking to.
func conversations(v *crawl.View) (lines []string) {
	for _, person := range v.People {
		var topics []string
		for _, topic := range person.Topics {
			var facts []string
			if topic.PriceGP > 0 {
				facts = append(facts, fmt.Sprintf("%d gp", topic.PriceGP))
			}
			if topic.Heard {
				facts = append(facts, "heard")
			}
			topics = append(topics, topic.Label+" ["+topic.ID+"]"+notes(facts))
		}
		if topics != nil {
			lines = append(lines, fmt.Sprintf("Topics, for talk with [%s]: %s.", person.ID, list(topics)))
		}
		for _, ware := range prices(v, person.Wares) {
			lines = append(lines, fmt.Sprintf("For buy_ware from [%s]: %s", person.ID, ware))
		}
	}
	return lines
}

func factions(v *crawl.View) (lines []string) {
	for _, faction := range v.Factions {
		lines = append(lines, cli.Faction(faction))
	}
	return lines
}

// leftToSay follows a talk with what else can be raised.
func (t *table) leftToSay(cmd crawl.Command) []string {
	if _, talks := cmd.(crawl.Talk); !talks {
		return nil
	}
	view, err := t.view()
	if err != nil {
		return nil // standing has said so
	}
	return conversations(view.View)
}

// refereesNotes are on the party's area, the people there and the factions.
func (t *table) refereesNotes() (lines []string) {
	if !t.referee() {
		return nil
	}
	view, _ := t.game.RefereeView() // look has just made the same view
	for _, note := range view.Notes {
		lines = append(lines, "(secret) "+cli.Person(crawl.PersonView{Name: note.Name, Attitude: note.Attitude, Description: note.Notes}))
	}
	return lines
}
