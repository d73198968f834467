package store

import (
	"context"
	"database/sql/driver"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"
)

type sendKey struct{}

// Send runs a statement whose result nobody needs. In a transaction on PostgreSQL
// it costs no round trip of its own: it goes with others, ahead of the next
// statement or the commit, and that is where its error then appears.
func Send(ctx context.Context, tx Querier, query string, args ...any) error {
	_, err := tx.ExecContext(context.WithValue(ctx, sendKey{}, true), query, args...)
	return err
}

// maxUnsent bounds the memory of a long transaction that only sends.
const maxUnsent = 1024

// pipeliningConnector opens PostgreSQL connections that carry out [Send].
type pipeliningConnector struct{ driver.Connector }

func (c pipeliningConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &pipeliningConn{Conn: conn.(*stdlib.Conn)}, nil
}

// pipeliningConn is also its own transaction.
type pipeliningConn struct {
	*stdlib.Conn

	tx     driver.Tx // nil outside one
	txCtx  context.Context
	unsent pgx.Batch
}

func (c *pipeliningConn) BeginTx(ctx context.Context, opts driver.TxOptions) (_ driver.Tx, err error) {
	c.txCtx = ctx
	c.tx, err = c.Conn.BeginTx(ctx, opts)
	return c, err
}

func (c *pipeliningConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	held := c.tx != nil && ctx.Value(sendKey{}) != nil
	if !held || c.unsent.Len() == maxUnsent {
		if err := c.flush(ctx); err != nil {
			return nil, err
		}
	}
	if !held {
		return c.Conn.ExecContext(ctx, query, args)
	}
	// What an argument points to may change before it is sent.
	values := make([]any, len(args))
	for i, arg := range args {
		if column, isArray := arg.Value.(pgtype.ArrayGetter); isArray { // It is a copy already.
			values[i] = column
			continue
		}
		var err error
		values[i], err = driver.DefaultParameterConverter.ConvertValue(arg.Value)
		if err != nil {
			return nil, err
		}
	}
	c.unsent.Queue(query, values...)
	return driver.ResultNoRows, nil
}

func (c *pipeliningConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	if err := c.flush(ctx); err != nil {
		return nil, err
	}
	return c.Conn.QueryContext(ctx, query, args)
}

func (c *pipeliningConn) flush(ctx context.Context) error {
	batch := c.unsent
	c.unsent = (pgx.Batch{})
	if batch.Len() == 0 {
		return nil
	}
	return c.Conn.Conn().SendBatch(ctx, &batch).Close()
}

func (c *pipeliningConn) Commit() error {
	if err := c.flush(c.txCtx); err != nil {
		_ = c.Rollback() // If that fails too, the pool drops the connection.
		return err
	}
	defer c.end()
	return c.tx.Commit()
}

func (c *pipeliningConn) Rollback() error {
	defer c.end()
	return c.tx.Rollback()
}

func (c *pipeliningConn) end() { c.tx, c.txCtx, c.unsent = nil, nil, pgx.Batch{} }
