package mcpcmd

import (
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

type errandArgs struct {
	ID string `json:"id,omitempty" jsonschema:"A listed id, the ref of a mapped cell, travel:HEX, or restock:DAYS. Leave it out for the list."`
}

func (t *table) errand(args errandArgs) (reply, error) {
	if t.game == nil {
		return reply{}, errNoGame
	}
	if args.ID == "" {
		return t.listErrands()
	}
	report, err := t.game.As(t.role).Run(args.ID, func(crawl.Command, session.Result) error { return t.flags.Save(t.game) })
	if err != nil && report.Commands == 0 {
		return reply{}, t.discreet("the errand failed, and nothing changed", err)
	}
	r := reply{lines: prose(report.Lines), facts: object{"commands": report.Commands, "rejections": report.Last.Rejections}}
	if err != nil { // some commands have been played, so an error would mislead
		r.lines = append(r.lines, "Warning: "+t.discreet("the next command failed, and the errand stopped before it", err).Error())
	}
	if report.Last.Question != nil {
		r.facts["question"] = report.Last.Question
	}
	r.lines = append(r.lines, t.standing()...)
	return r, nil
}

func (t *table) listErrands() (reply, error) {
	errands, err := t.game.As(t.role).Errands()
	if err != nil {
		return reply{}, t.discreet("the errands could not be listed", err)
	}
	r := reply{facts: object{"errands": event.List[crawl.Errand](errands)}, factsAreWhole: true}
	for _, errand := range errands {
		r.lines = append(r.lines, "- "+errand.Label+" ["+errand.ID+"]")
	}
	if errands == nil {
		r.lines = []string{"There is no errand to run now."}
	}
	return r, nil
}
