package commands

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
)

const (
	maxLine     = 1 << 20
	maxHeldBack = 1 << 20 // bytes of replies
)

func init() { cli.Register(run) }

func run() *cobra.Command {
	var flags cli.Game
	var role string
	cmd := &cobra.Command{
		Use: "run", Short: "Play over a pipe: one JSON command a line in, one result a line out", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			p := &pipe{role: event.Visibility(role), flags: &flags}
			var options []session.Option
			if p.role == event.Player {
				options = append(options, session.Unattended(event.Referee))
			} else if p.role != event.Referee {
				return cli.Usagef("--as must be player or referee")
			}
			defer func() { err = cmp.Or(flags.Close(), err) }()
			if p.game, err = flags.Open(cmd.ErrOrStderr(), options...); err != nil {
				return err
			}
			if err = flags.Save(p.game); err != nil {
				return err
			}
			return p.serveUntilStopped(cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	flags.AddFlags(cmd)
	cmd.Flags().StringVar(&flags.Adventure, "adventure", "", "an osrlib adventure `FILE`, or the id of a pack's adventure")
	cmd.Flags().StringVar(&role, "as", "referee", "player hides the referee's events and refuses the referee's commands")
	return cmd
}

// A pipe answers lines of JSON for one game.
type pipe struct {
	game    *session.Session
	flags   *cli.Game
	role    event.Visibility
	busy    sync.Mutex
	replies bytes.Buffer // that wait for the save
	unsaved bool
	failed  bool
	broken  error // why a command could not be saved, which ends the run
}

// serveUntilStopped also returns, between two lines, on an interrupt, so that the save is left tidy.
func (p *pipe) serveUntilStopped(in io.Reader, out io.Writer) error {
	signals, done := make(chan os.Signal, 1), make(chan error, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	signal.Ignore(syscall.SIGPIPE)
	go func() { done <- p.serve(in, out) }()
	select {
	case err := <-done:
		return err
	case <-signals:
		p.busy.Lock()
		return errors.New("interrupted")
	}
}

func (p *pipe) serve(in io.Reader, out io.Writer) error {
	lines, results := bufio.NewReaderSize(tree.DecodeLines(in), maxLine), json.NewEncoder(&p.replies)
	for {
		line, err := lines.ReadSlice('\n')
		tooLong := errors.Is(err, bufio.ErrBufferFull)
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
		if tooLong || len(bytes.TrimSpace(line)) > 0 {
			if err := results.Encode(p.reply(line, tooLong)); err != nil {
				return err
			}
		}
		// Lines that have already arrived share one save.
		if waiting, _ := lines.Peek(lines.Buffered()); bytes.IndexByte(waiting, '\n') < 0 || p.replies.Len() > maxHeldBack || p.broken != nil {
			if err := p.flush(out); err != nil {
				return err
			}
		}
		switch {
		case err == io.EOF && p.failed:
			return cli.ErrReported
		case err == io.EOF:
			return nil
		case err != nil:
			return err
		}
	}
}

// flush saves the game before it sends the replies, so that no answered command can be lost.
func (p *pipe) flush(out io.Writer) error {
	p.busy.Lock()
	if p.unsaved {
		p.unsaved, p.broken = false, p.flags.Save(p.game)
	}
	p.busy.Unlock()
	if p.broken != nil {
		return p.broken
	}
	_, err := p.replies.WriteTo(out)
	return err
}

// store saves a command before an observer hears of it. With no observer, the save can wait for the replies.
func (p *pipe) store(session.Result) error {
	if p.unsaved = !p.flags.Observed(); !p.unsaved {
		p.broken = p.flags.Save(p.game)
	}
	return p.broken
}

type failure struct {
	session.Result
	Error *session.Error `json:"error"`
}

func (p *pipe) reply(line []byte, tooLong bool) (reply any) {
	p.busy.Lock()
	defer p.busy.Unlock()
	err := fmt.Errorf("a line can be at most %d MB", maxLine>>20)
	if !tooLong {
		if reply, err = p.answer(line); err == nil {
			return reply
		}
	}
	if p.failed = true; p.role == event.Referee {
		err = session.Unveil(err)
	}
	cause, ok := errors.AsType[*session.Error](err)
	if !ok {
		cause = &session.Error{Code: "invalid_command", Message: shape.Brief(err)}
	}
	return failure{Error: cause}
}

type query struct {
	Query   string           `json:"query" shape:"required,enum=view|actions|preview"`
	As      event.Visibility `json:"as" shape:"default=player"`
	Command json.RawMessage  `json:"command"`
}

func (p *pipe) answer(line []byte) (any, error) {
	if bytes.Contains(line, []byte(`"query"`)) {
		if n, err := tree.FromJSON("", line); err == nil && n.Get("command_type") == nil {
			var q query
			if err := shape.Decode(n, &q); err != nil {
				return nil, err
			}
			return p.ask(q, n.Get("as") != nil)
		}
	}
	cmd, err := p.game.Parse(line)
	if err != nil && isFragment(bytes.TrimSpace(line)) {
		return nil, fmt.Errorf("%s; write each command whole, on a line of its own", err.Error())
	} else if err != nil {
		return nil, err
	}
	return p.game.As(p.role).Commit(cmd, p.store)
}

// isFragment reports whether a line looks like part of a list of commands, or of one that is spread over lines.
func isFragment(line []byte) bool {
	return len(line) > 0 && (bytes.ContainsAny(line[:1], `["]}`) || bytes.ContainsAny(line[len(line)-1:], "{[,"))
}

func (p *pipe) ask(q query, roleGiven bool) (any, error) {
	if q.As == event.Referee && p.role != event.Referee {
		return session.Result{Rejections: event.List[*event.Rejection]{event.Reject("session.command.referee_only")}}, nil
	}
	switch {
	case q.Query == "view" && q.As == event.Referee:
		return p.game.RefereeView()
	case q.Query == "view":
		return p.game.View()
	case q.Query == "actions":
		actions, err := p.game.Actions(q.As)
		return struct {
			Actions event.List[crawl.Action] `json:"actions"`
		}{actions}, err
	}
	cmd, err := p.game.Parse(q.Command)
	if err != nil {
		return nil, err
	}
	if !roleGiven {
		q.As = p.role
	}
	return p.game.Preview(q.As, cmd)
}
