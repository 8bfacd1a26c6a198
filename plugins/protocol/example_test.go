package protocol_test

import (
	"fmt"

	"github.com/osr/osr/plugins/protocol"
)

// A manifest is the first thing that a plugin sends.
func Example() {
	manifest := &protocol.Manifest{
		Name: "dowsing", Version: "1.0.0",
		Commands: []*protocol.Command{{Name: "dowse", Modes: []string{"exploring"}}},
	}
	fmt.Println(manifest.GetName(), manifest.GetCommands()[0].GetName(), "on protocol", protocol.Handshake().ProtocolVersion)
	// Output: dowsing dowse on protocol 1
}
