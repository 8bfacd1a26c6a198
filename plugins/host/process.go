package host

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/plugins/protocol"
)

// exitGrace is how long a plugin has to exit by itself.
const exitGrace = time.Second

// A plugin has this long for each of the two steps of its start.
var handshakeTimeout, manifestTimeout = DefaultTimeout, DefaultTimeout

// A process is one run of a plugin's program.
type process struct {
	protocol.PluginClient
	manifest *protocol.Manifest
	// attached ends when the process is lost, or is told to exit.
	attached context.Context
	detach   context.CancelFunc

	cmd      *exec.Cmd
	client   *plugin.Client
	output   *output
	stopping sync.Once
	ended    chan struct{}
}

// Checksum returns the SHA-256 of a program, in hexadecimal.
func Checksum(path string) (string, error) {
	if err := checkFile(path); err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%x", sum.Sum(nil)), err
}

func checkFile(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return errors.New(pack.Cause(err))
	}
	if !info.Mode().IsRegular() {
		return errors.New("this is not a program; name the file that was built, or the script")
	}
	return nil
}

// environment keeps the user's secrets from a plugin that has no use for them.
func environment() []string {
	return slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(setting), "=")
		return !slices.Contains([]string{"PATH", "LANG", "TMPDIR", "TEMP", "SYSTEMROOT"}, name) && !strings.HasPrefix(name, "OSR_PLUGIN_")
	})
}

func command(path string, options Options) (*exec.Cmd, error) {
	if err := checkFile(path); err != nil {
		return nil, err
	}
	if options.Checksum != "" {
		if sum, err := Checksum(path); err != nil {
			return nil, err
		} else if sum != options.Checksum {
			return nil, errors.New("it has changed since it was installed; if you trust the change, install it again")
		}
	}
	cmd := exec.Command(path, options.Args...)
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".js" || extension == ".mjs" {
		if cmd = exec.Command("node", append([]string{path}, options.Args...)...); cmd.Err != nil {
			return nil, errors.New("it needs Node, and there is no node on the PATH")
		}
	}
	cmd.Dir, cmd.Env, cmd.SysProcAttr = options.Dir, environment(), attributes()
	return cmd, nil
}

func launch(path string, options Options) (*process, error) {
	cmd, err := command(path, options)
	if err != nil {
		return nil, err
	}
	sockets, err := os.MkdirTemp("", "osr")
	if err != nil {
		return nil, err
	}
	// The connection outlives its name: nobody else can dial it, and a crash leaves no litter.
	defer func() { _ = os.RemoveAll(sockets) }()
	cmd.Env = append(cmd.Env, plugin.EnvUnixSocketDir+"="+sockets)

	p := &process{cmd: cmd, output: &output{name: filepath.Base(path), log: options.Log}, ended: make(chan struct{})}
	p.attached, p.detach = context.WithCancel(context.Background())
	p.client = plugin.NewClient(&plugin.ClientConfig{
		HandshakeConfig: protocol.Handshake(), Plugins: protocol.Set(nil), AllowedProtocols: []plugin.Protocol{plugin.ProtocolGRPC},
		// go-plugin would lift gRPC's bound on a message.
		GRPCDialOptions: []grpc.DialOption{grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxBytes)), grpc.WithMaxHeaderListSize(maxBytes)},

		Cmd: cmd, SkipHostEnv: true, StartTimeout: handshakeTimeout,
		Logger: hclog.NewNullLogger(), Stderr: p.output.stream(), SyncStdout: p.output.stream(), SyncStderr: p.output.stream(),
	})
	started := make(chan error)
	go func() {
		// Linux kills the plugin when the thread that started it ends, so that thread is kept.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		_, err := p.client.Start()
		started <- err
		<-p.ended
	}()
	if err := <-started; err != nil {
		p.stop(0)
		return nil, p.explainStart(err)
	}
	watchdog := time.AfterFunc(manifestTimeout, func() { p.stop(0) })
	err = p.attach()
	if !watchdog.Stop() {
		p.stop(0)
		return nil, fmt.Errorf("it gave no manifest within %v%s", manifestTimeout, p.output.lastWords())
	}
	if status.Code(err) == codes.ResourceExhausted {
		p.stop(0)
		return nil, errFlood
	}
	if err != nil {
		p.stop(0)
		return nil, fmt.Errorf("it gave no manifest: %.500s%s", status.Convert(err).Message(), p.output.lastWords())
	}
	return p, nil
}

func (p *process) attach() error {
	connection, err := p.client.Client()
	if err != nil {
		return err
	}
	service, err := connection.Dispense(protocol.Service)
	if err != nil {
		return err
	}
	p.PluginClient = service.(protocol.PluginClient)
	lifeline, err := p.Attach(p.attached, &protocol.AttachRequest{})
	if err != nil {
		return err
	}
	if p.manifest, err = lifeline.Recv(); err != nil {
		return err
	}
	go func() {
		for err := error(nil); err == nil; {
			_, err = lifeline.Recv()
		}
		p.detach()
	}()
	return nil
}

var (
	strayLine    = regexp.MustCompile(`^Unrecognized remote plugin message: (.+)`)
	otherVersion = regexp.MustCompile(`^incompatible API version.*Plugin version: (\d+)`)
)

// explainStart rewords go-plugin's errors, which have no types, for a plugin's author.
func (p *process) explainStart(err error) error {
	if p.cmd.Process == nil {
		return fmt.Errorf("it cannot be run: %s", pack.Cause(err))
	}
	if match := strayLine.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("it printed %.80q before the handshake; a plugin must print to standard error, and not to standard output", match[1])
	}
	if match := otherVersion.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("it speaks version %s of the protocol, and this osr speaks version %d", match[1], protocol.Version)
	}
	switch text := err.Error(); {
	case strings.HasPrefix(text, "timeout"):
		return fmt.Errorf("it gave no handshake within %v%s", handshakeTimeout, p.output.lastWords())
	case strings.HasPrefix(text, "Unrecognized"), strings.HasPrefix(text, "plugin exited"):
		return fmt.Errorf("it ended, or printed an empty line, before the handshake%s", p.output.lastWords())
	}
	return fmt.Errorf("its handshake is malformed, or it printed something else first: %w", err)
}

// stop ends the process, by force once grace has passed, and waits for it.
func (p *process) stop(grace time.Duration) {
	p.stopping.Do(func() {
		defer close(p.ended)
		p.detach()
		if p.cmd.Process == nil {
			return
		}
		for deadline := time.Now().Add(grace); !p.client.Exited() && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		if !p.client.Exited() {
			kill(p.cmd.Process)
		}
		p.client.Kill()
	})
}
