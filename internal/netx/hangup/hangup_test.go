//go:build unix

package hangup

import (
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

func TestFarEndIsToldWhileAChildHasACopyOfTheDescriptor(t *testing.T) {
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	near := testkit.Must(net.Dial("tcp", listener.Addr().String()))
	far := testkit.Must(listener.Accept())
	defer far.Close()
	defer testkit.Must(near.(*net.TCPConn).File()).Close()

	if err := errors.Join(Wrap(near).Close(), far.SetReadDeadline(time.Now().Add(testkit.Patience))); err != nil {
		t.Fatal(err)
	}
	if _, err := far.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the far end saw no hang-up")
	}
}

// lastWords is a connection whose far end answers a hang-up by ending its reply in good order.
type lastWords struct {
	net.Conn
	hungUp chan struct{}
}

func (l lastWords) Close() error {
	close(l.hungUp)
	return nil
}

func (l lastWords) Read(p []byte) (int, error) {
	<-l.hungUp
	return copy(p, "0\r\n\r\n"), io.EOF
}

func TestAnswerToTheHangUpIsNotRead(t *testing.T) {
	conn := Wrap(lastWords{hungUp: make(chan struct{})})
	go conn.Close()
	n, err := conn.Read(make([]byte, 16))
	if n != 0 || !errors.Is(err, net.ErrClosed) {
		t.Errorf("read %d bytes and %v, want none and %v", n, err, net.ErrClosed)
	}
}
