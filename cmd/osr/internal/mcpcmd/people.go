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
