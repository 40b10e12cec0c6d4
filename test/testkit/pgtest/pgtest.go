//go:build unix

// Package pgtest runs a throwaway PostgreSQL for tests and benchmarks.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
)

const patience = time.Minute

// Server is a PostgreSQL in a temporary folder, on a spare loopback port. It
// has the default settings, so it syncs every commit.
type Server struct {
	// Addr is its HOST:PORT, which a restart keeps.
	Addr string
	// Password is random, so that a test can look for it in a log.
	Password string

	bin, dir  string
	account   *syscall.Credential
	process   *os.Process
	exited    chan struct{}
	databases atomic.Int64
}

// New creates a server and starts it. Close removes it.
func New() (_ *Server, err error) {
	s := &Server{Password: rand.Text()}
	if s.bin, err = findBinaries(); err != nil {
		return nil, err
	}
	if s.account, err = findAccount(); err != nil {
		return nil, err
	}
	if s.dir, err = os.MkdirTemp("", "wavelength-postgres-"); err != nil {
		return nil, err
	}
	if err = s.create(); err == nil {
		err = s.startOnSparePort()
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) create() error {
	if s.account != nil {
		if err := os.Chown(s.dir, int(s.account.Uid), int(s.account.Gid)); err != nil {
			return err
		}
	}
	passwordFile := filepath.Join(s.dir, "password")
	if err := os.WriteFile(passwordFile, []byte(s.Password), 0o644); err != nil {
		return err
	}
	initdb := s.command("initdb", "--pgdata=data", "--username=wavelength", "--pwfile="+passwordFile,
		"--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--no-sync")
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return nil
}

// startOnSparePort tries again because another program may take the port first.
func (s *Server) startOnSparePort() (err error) {
	for range 3 {
		if s.Addr, err = spareAddr(); err == nil {
			err = s.Start()
		}
		if err == nil {
			break
		}
	}
	return err
}

func (s *Server) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.bin, name), args...)
	cmd.Dir = s.dir
	cmd.Env = []string{"LC_ALL=C"}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: s.account}
	endWithParent(cmd.SysProcAttr)
	return cmd
}

// Start starts a stopped server, and waits until it accepts connections.
func (s *Server) Start() error {
	log, err := os.OpenFile(filepath.Join(s.dir, "log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	defer log.Close()
	host, port, _ := net.SplitHostPort(s.Addr)
	cmd := s.command("postgres", "-D", "data", "-h", host, "-p", port, "-c", "unix_socket_directories=")
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	s.process, s.exited = cmd.Process, exited
	go func() { _ = cmd.Wait(); close(exited) }()

	for giveUp := time.After(patience); ; {
		if err = Exec(s.URL("postgres"), "SELECT"); err == nil {
			return nil
		}
		select {
		case <-exited:
			return fmt.Errorf("PostgreSQL did not start:\n%s", s.Log())
		case <-giveUp:
			return errors.Join(fmt.Errorf("PostgreSQL does not answer: %w\n%s", err, s.Log()), s.Crash())
		case <-time.After(25 * time.Millisecond):
		}
	}
}

// Stop is a fast shutdown, as in a restart by systemd.
func (s *Server) Stop() error { return s.end(syscall.SIGINT) }

// Crash is an immediate shutdown, after which Start recovers from the log.
func (s *Server) Crash() error { return s.end(syscall.SIGQUIT) }

// Restart is Stop, then Start.
func (s *Server) Restart() error {
	if err := s.Stop(); err != nil {
		return err
	}
	return s.Start()
}

func (s *Server) end(signal os.Signal) error {
	if s.process == nil {
		return nil
	}
	if err := s.process.Signal(signal); err != nil && !errors.Is(err, os.ErrProcessDone) {
		return err
	}
	select {
	case <-s.exited:
		s.process = nil
		return nil
	case <-time.After(patience):
		return fmt.Errorf("PostgreSQL does not stop:\n%s", s.Log())
	}
}

// Close stops the server and deletes its folder.
func (s *Server) Close() error { return errors.Join(s.Crash(), os.RemoveAll(s.dir)) }

// PID is the running server's main process, whose children do the work.
func (s *Server) PID() int { return s.process.Pid }

// Log returns all that the server has logged.
func (s *Server) Log() string {
	log, _ := os.ReadFile(filepath.Join(s.dir, "log"))
	return strings.TrimSpace(string(log))
}

// URL is a database's address, password included.
func (s *Server) URL(database string) string {
	return fmt.Sprintf("postgres://wavelength:%s@%s/%s?sslmode=disable", s.Password, s.Addr, database)
}

// NewDatabase creates an empty database and returns its URL.
func (s *Server) NewDatabase() (string, error) {
	name := fmt.Sprint("wavelength_", s.databases.Add(1))
	return s.URL(name), Exec(s.URL("postgres"), "CREATE DATABASE "+name)
}

// Exec runs a statement on a connection of its own.
func Exec(url, statement string, values ...any) error {
	return withConn(url, func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, statement, values...)
		return err
	})
}

// Column runs a query for one column on a connection of its own.
func Column[T any](url, query string, values ...any) (column []T, err error) {
	err = withConn(url, func(ctx context.Context, conn *pgx.Conn) (err error) {
		rows, _ := conn.Query(ctx, query, values...) // the rows carry the error
		column, err = pgx.CollectRows(rows, pgx.RowTo[T])
		return err
	})
	return column, err
}

func withConn(url string, use func(context.Context, *pgx.Conn) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return use(ctx, conn)
}
