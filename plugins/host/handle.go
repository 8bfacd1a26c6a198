package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs/extension"
	"github.com/osr/osr/plugins/protocol"
)

// maxBytes bounds one message from a plugin, and all of one handler's calls. By default gRPC takes no more in a plugin, either.
const maxBytes = 4 << 20

var errFlood = fmt.Errorf("it sent more than %d MB at once", maxBytes>>20)

// errTooLarge is a plugin's refusal of a message that is over its own bound.
var errTooLarge = fmt.Errorf("it would not take a message of more than %d MB from osr; raise its gRPC server's limit", maxBytes>>20)

// broken explains the failure of the exchange that began with sent.
func broken(sent proto.Message, err error) error {
	if status.Code(err) == codes.ResourceExhausted && proto.Size(sent) > maxBytes {
		return errTooLarge
	}
	return breakdown{err}
}

// A breakdown is a failure of the connection, and not one that the plugin reported.
type breakdown struct{ error }

// converse gives talk a live process and a time limit, and explains a breakdown.
func (p *Plugin) converse(talk func(context.Context, *process) error) error {
	process, err := p.running()
	if err != nil {
		return err
	}
	process.output.reset()
	// A deadline would be sent to the plugin, whose own error could then come first.
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	defer time.AfterFunc(p.options.Timeout, cancel).Stop()
	err = talk(ctx, process)
	cause, ok := errors.AsType[breakdown](err)
	switch code := status.Code(cause.error); {
	case !ok:
		return err
	case ctx.Err() != nil:
		process.stop(0)
		return fmt.Errorf("it did not finish within %v, and was stopped", p.options.Timeout)
	case errors.Is(cause.error, io.EOF):
		return errors.New("it closed the stream with no Done")
	case code == codes.ResourceExhausted:
		return errFlood
	case code == codes.Unavailable || code == codes.Canceled:
		process.stop(exitGrace)
		return fmt.Errorf("its process ended (%v)%s", process.cmd.ProcessState, process.output.lastWords())
	}
	return fmt.Errorf("%.500s", status.Convert(cause.error).Message())
}

// Handle runs one handler, and passes each of its calls to serve.
func (p backend) Handle(request *extension.Request, serve func(*extension.Call) json.RawMessage) (reply extension.Reply, err error) {
	err = p.converse(func(ctx context.Context, process *process) error {
		done, err := exchange(ctx, process, request, serve)
		if err != nil {
			return err
		}
		if done.Failure != "" {
			return fmt.Errorf("%.500s", done.Failure)
		}
		reply.Code, reply.Reason = done.Refusal.GetCode(), fmt.Sprintf("%.500s", done.Refusal.GetReason())
		if len(reply.Code) > maxName {
			return fmt.Errorf("the code of its refusal is over %d bytes", maxName)
		}
		if done.StateJson != "" {
			reply.State = json.RawMessage(done.StateJson)
		}
		return nil
	})
	return reply, err
}

func exchange(ctx context.Context, process *process, request *extension.Request, serve func(*extension.Call) json.RawMessage) (*protocol.Done, error) {
	stream, err := process.Handle(ctx)
	if err != nil {
		return nil, breakdown{err}
	}
	next := &protocol.HostMessage{Body: &protocol.HostMessage_Request{Request: &protocol.Request{
		Kind: protocol.Request_Kind(request.Kind), Name: request.Name, InputJson: valid(request.Input),
		StateJson: string(request.State), StateVersion: uint32(request.StateVersion),
	}}}
	for received := 0; ; {
		_ = stream.Send(next) // Recv gives the cause of a failure
		message, err := stream.Recv()
		if err != nil {
			return nil, broken(next, err)
		}
		if done := message.GetDone(); done != nil {
			return done, nil
		}
		if received += proto.Size(message.GetCall()); received > maxBytes {
			return nil, errFlood
		}
		call, err := readCall(message.GetCall())
		if err != nil {
			return nil, err
		}
		next = &protocol.HostMessage{Body: &protocol.HostMessage_ResultJson{ResultJson: valid(serve(call))}}
	}
}

func readCall(sent *protocol.Call) (*extension.Call, error) {
	if sent == nil {
		return nil, errors.New("it sent a message that is neither a Call nor a Done")
	}
	call := &extension.Call{Object: sent.Object, Member: sent.Member}
	if sent.ArgsJson == "" {
		return call, nil
	}
	var err error
	if call.Args, err = tree.FromJSON("", []byte(sent.ArgsJson)); err != nil {
		return nil, fmt.Errorf("the arguments of %.40q are not JSON: %s", sent.Member, shape.Brief(err))
	}
	if !call.Args.Is(tree.List) {
		return nil, fmt.Errorf("the arguments of %.40q must be a list", sent.Member)
	}
	return call, nil
}

// valid mends text that a script has cut in the middle of a character, which protobuf would refuse to send.
func valid[T ~string | ~[]byte](text T) string { return strings.ToValidUTF8(string(text), "\uFFFD") }
