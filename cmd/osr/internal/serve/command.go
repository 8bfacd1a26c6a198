// Package serve is osr serve: games over HTTP, kept in SQLite.
package serve

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
)

const (
	keyVariable = "OSR_KEY"
	shortestKey = 16

	headerTimeout    = 5 * time.Second
	readTimeout      = 15 * time.Second
	writeTimeout     = 30 * time.Second
	keepAliveTimeout = 2 * time.Minute
	shutdownTimeout  = 10 * time.Second
	maxHeader        = 16 << 10
)

func init() { cli.Register(command) }

type settings struct {
	packs             cli.Packs
	plugins           cli.Plugins
	without           []string
	address, database string
	key               string
	rate, streams     int
	games             int
	maxBody, memory   int64
	idle              time.Duration
}

func command() *cobra.Command {
	var set settings
	cmd := &cobra.Command{
		Use: "serve", Short: "Host games over HTTP", Args: cobra.NoArgs,
		Long: "Host games over HTTP, and keep them in one SQLite file. The routes are described at /openapi.json.\n\n" +
			"If " + keyVariable + " is set, creating a game needs that key. It must be set to listen on any address but loopback.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			set.key = strings.TrimSpace(os.Getenv(keyVariable))
			if err := set.check(); err != nil {
				return err
			}
			return run(cmd, &set)
		},
	}
	set.addFlags(cmd)
	return cmd
}

func (set *settings) addFlags(cmd *cobra.Command) {
	set.packs.AddFlags(cmd)
	set.plugins.AddFlags(cmd)
	cli.AddWithoutFlag(cmd, &set.without)
	flags := cmd.Flags()
	flags.StringVar(&set.address, "listen", "127.0.0.1:8420", "the `HOST:PORT` to listen on; port 0 takes a free one")
	flags.StringVar(&set.database, "db", "osr-games.db", "the database `FILE`, made if it is missing")
	flags.IntVar(&set.rate, "rate", 100, "requests a second from one address; 0 for no limit")
	flags.IntVar(&set.streams, "max-streams", 1000, "event streams open at once")
	flags.IntVar(&set.games, "max-games", 10_000, "games that the database may hold")
	flags.Int64Var(&set.maxBody, "max-body", 256<<10, "the largest request body, in `BYTES`")
	flags.Int64Var(&set.memory, "max-memory", 256, "about how many `MIB` of games stay in memory")
	flags.DurationVar(&set.idle, "idle", 10*time.Minute, "how long an unused game stays in memory")
}

func (set *settings) check() error {
	host, _, err := net.SplitHostPort(set.address)
	switch {
	case err != nil:
		return cli.Usagef("--listen must be HOST:PORT, such as 127.0.0.1:8420")
	case set.key == "" && !isLoopback(host):
		return cli.Usagef("other machines could reach %s, so set %s to the key that creating a game will need", set.address, keyVariable)
	case set.key != "" && len(set.key) < shortestKey:
		return cli.Usagef("%s must have at least %d characters", keyVariable, shortestKey)
	case set.rate < 0 || set.streams < 0 || set.games < 0:
		return cli.Usagef("--rate, --max-streams and --max-games cannot be negative")
	case set.maxBody < 1 || set.maxBody > 1<<40:
		return cli.Usagef("--max-body must be at least 1, and at most 2^40")
	case set.memory < 1 || set.memory > 1<<30:
		return cli.Usagef("--max-memory must be at least 1, and at most 2^30")
	case set.idle < time.Second:
		return cli.Usagef("--idle must be at least 1s")
	}
	return nil
}

// isLoopback looks no name up, since the answer could change.
func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

func run(cmd *cobra.Command, set *settings) (err error) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer set.plugins.Stop()
	s, err := newServer(set, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.store.Close()) }()
	listener, err := net.Listen("tcp", set.address)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	cli.Printf(cmd.OutOrStdout(), "http://%s\n", listener.Addr())
	return s.serve(ctx, listener)
}

// serve answers until ctx ends, and then finishes the requests that are under way.
func (s *server) serve(ctx context.Context, listener net.Listener) error {
	web := &http.Server{
		Handler: s.handler(), ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelError), MaxHeaderBytes: maxHeader,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: keepAliveTimeout,
	}
	s.log.Info("listening", "address", listener.Addr().String(), "database", s.database)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	sweeps := time.Tick(min(s.idle/2, time.Minute))
	for {
		select {
		case err := <-failed:
			return err
		case now := <-sweeps:
			s.tables.sweep(now.Add(-s.idle))
			s.clients.sweep(now)
		case <-ctx.Done():
			s.log.Info("stopping")
			close(s.stopping)
			grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
			defer cancel()
			if err := web.Shutdown(grace); err != nil {
				s.log.Warn("cutting off requests that have not finished")
				return web.Close()
			}
			return nil
		}
	}
}
