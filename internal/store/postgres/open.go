// Package postgres keeps rooms in a database that several nodes share, and
// which decides who owns each room.
//
// Every statement commits by itself, and none returns a large result while it
// holds a lock. So a node that freezes leaves no room locked.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"regexp"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// defaultConnections lets enough saves wait together to share a sync of the disk.
	defaultConnections = 16
	connectTimeout     = 5 * time.Second
	// closeTimeout limits the wait to disconnect from a database that does not answer.
	closeTimeout = time.Second
)

// ErrBadURL quotes no part of the URL, because any part may be a misplaced password.
var ErrBadURL = errors.New("the URL must look like postgres://USER@HOST:5432/NAME, with valid options, " +
	"and with any of @ / ? # % in a name or password percent-encoded")

// Database is a migrated database. Rooms are owned through a Store; see NewStore.
type Database struct {
	servers *servers
	pool    *pgxpool.Pool
	secret  []byte
	local   netip.Addr
}

// Connect opens a database, and creates or migrates its tables.
func Connect(ctx context.Context, address string) (*Database, error) {
	config, err := parseURL(address)
	if err != nil {
		return nil, err
	}
	d := &Database{servers: newServers(config.ConnConfig)}
	config.BeforeConnect = func(_ context.Context, next *pgx.ConnConfig) error {
		*next = *d.servers.config()
		return nil
	}
	if d.pool, err = pgxpool.NewWithConfig(context.WithoutCancel(ctx), config); err != nil {
		return nil, err
	}
	if err := d.prepare(ctx); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

var (
	// plainURL has no stray separator, with which part of a password would be read as a host
	// or a name, and errors print those. Package url cannot read a list of hosts.
	plainURL = regexp.MustCompile(`^postgres(ql)?://([^@/?#]*@)?[^@#]*$`)
	poolSize = regexp.MustCompile(`[?&]pool_max_conns=`)
)

func parseURL(address string) (*pgxpool.Config, error) {
	if !plainURL.MatchString(address) {
		return nil, ErrBadURL
	}
	config, err := pgxpool.ParseConfig(address)
	if unreadable, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("the URL names a file that cannot be read: %w", unreadable)
	} else if err != nil {
		return nil, ErrBadURL
	}
	if !poolSize.MatchString(address) {
		config.MaxConns = defaultConnections
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	if config.ConnConfig.RuntimeParams["application_name"] == "" {
		config.ConnConfig.RuntimeParams["application_name"] = "wavelength"
	}
	config.AfterConnect = enforceSettings
	return config, nil
}

// enforceSettings overrides the two server settings that would break the
// store's guarantees. It keeps a stricter synchronous_commit.
func enforceSettings(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `
		SET default_transaction_isolation = 'read committed';
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
	return err
}

func (d *Database) prepare(ctx context.Context) error {
	// This finds the server that the rest will use.
	first, err := d.servers.connect(ctx)
	if err != nil {
		return err
	}
	_ = first.Close(ctx)
	if err := migrate(ctx, d.servers.config()); err != nil {
		return err
	}
	return d.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
		if local, ok := conn.Conn().PgConn().Conn().LocalAddr().(*net.TCPAddr); ok {
			d.local = local.AddrPort().Addr().Unmap()
		}
		return conn.QueryRow(ctx, "SELECT secret FROM cluster").Scan(&d.secret)
	})
}

// Secret is known to whoever can read the database, and so to every node.
func (d *Database) Secret() []byte { return d.secret }

// LocalAddr is the address from which this machine reaches the database. It
// is not valid over a Unix socket.
func (d *Database) LocalAddr() netip.Addr { return d.local }

// Close ends the connections.
func (d *Database) Close() {
	closed := make(chan struct{})
	go func() { d.pool.Close(); close(closed) }()
	select {
	case <-closed:
	case <-time.After(closeTimeout):
	}
}
