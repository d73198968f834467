//go:build unix

package hangup

import (
	"errors"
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
