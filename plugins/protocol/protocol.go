// Package protocol is the Go form of plugin.proto, which osr and its plugins
// speak. Authors in Go want package sdk instead.
package protocol

//go:generate go run github.com/bufbuild/buf/cmd/buf@v1.75.0 generate

import (
	"context"

	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"
)

// Version is the version of the protocol, which a plugin prints as it starts.
const Version = 1

// Handshake is what go-plugin checks first. The cookie only lets a plugin tell
// that osr started it; it is no secret.
func Handshake() plugin.HandshakeConfig {
	return plugin.HandshakeConfig{ProtocolVersion: Version, MagicCookieKey: "OSR_HOST", MagicCookieValue: "osr"}
}

// Service is the name under which [Set] holds the service.
const Service = "osr"

// Set returns the service for go-plugin. The host's side has a nil server.
func Set(server PluginServer) plugin.PluginSet {
	return plugin.PluginSet{Service: &binding{server: server}}
}

type binding struct {
	plugin.NetRPCUnsupportedPlugin
	server PluginServer
}

func (b *binding) GRPCServer(_ *plugin.GRPCBroker, s *grpc.Server) error {
	RegisterPluginServer(s, b.server)
	return nil
}

func (*binding) GRPCClient(_ context.Context, _ *plugin.GRPCBroker, conn *grpc.ClientConn) (any, error) {
	return NewPluginClient(conn), nil
}
