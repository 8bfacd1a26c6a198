package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/osr/osr/engine/verbs/extension"
	"github.com/osr/osr/plugins/protocol"
)

// Observe tells an observer of a command, and logs any failure.
func (p backend) Observe(report *extension.Report) {
	whole := &protocol.Report{Game: report.Game(), Adventure: report.Adventure, Number: uint32(report.Number), Undone: report.Undone}
	for _, e := range report.Events {
		encoded, _ := json.Marshal(e) // every event has a wire form
		whole.Events = append(whole.Events, &protocol.ReportedEvent{
			Type: e.Head().Type, Visibility: string(e.Head().Visibility), Text: valid(report.Describe(e)), EventJson: valid(encoded),
		})
	}
	err := p.report(whole)
	if errors.Is(err, errTooLarge) && len(whole.Events) > 1 {
		for _, part := range split(whole) {
			if err = p.report(part); err != nil {
				break
			}
		}
	}
	if err != nil {
		(&output{name: p.manifest.Name, log: p.options.Log}).print(fmt.Sprintf("it missed command %d: %v", report.Number, err))
	}
}

func (p backend) report(sent *protocol.Report) error {
	return p.converse(func(ctx context.Context, process *process) error {
		if _, err := process.Observe(ctx, sent); err != nil {
			return broken(sent, err)
		}
		return nil
	})
}

// split deals a report's events into reports that are each well within maxBytes.
func split(whole *protocol.Report) (parts []*protocol.Report) {
	room := 0
	for _, e := range whole.Events {
		size := proto.Size(e)
		if size > room {
			parts = append(parts, &protocol.Report{Game: whole.Game, Adventure: whole.Adventure, Number: whole.Number, More: true})
			room = maxBytes * 3 / 4
		}
		last := parts[len(parts)-1]
		last.Events, room = append(last.Events, e), room-size
	}
	parts[len(parts)-1].More = false
	return parts
}
