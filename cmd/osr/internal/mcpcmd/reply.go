package mcpcmd

import (
	"encoding/json"
	"maps"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/osr/osr/engine/pack/tree"
)

// A reply is what a tool says. Some clients give their model only a result's text,
// and some only its structured content, so each must be whole, and short.
type reply struct {
	lines []string
	// facts go in the structured content, beside the lines as "text".
	facts object
	// factsAreWhole leaves the lines out of it.
	factsAreWhole bool
	// data is long, and is there only if it was asked for. It goes in both.
	data object
}

type object = map[string]any

func (r reply) result() (*mcp.CallToolResult, error) {
	text := tree.Printable(strings.Join(r.lines, "\n"))
	structured := object{}
	if !r.factsAreWhole {
		structured["text"] = text
	}
	if r.data != nil {
		data, err := json.Marshal(r.data)
		if err != nil {
			return nil, err
		}
		text += "\n\n" + string(data)
	}
	maps.Copy(structured, r.facts)
	maps.Copy(structured, r.data)
	encoded, err := json.Marshal(structured)
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}, StructuredContent: json.RawMessage(encoded)}, err
}
