package extract

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	wasm "github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/ingest/extract/pdf"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
)

// maxEngineBytes bounds the engine's memory: the file, and one page of it unpacked.
const maxEngineBytes = 256 << 20

// smallReaderText is the text, of about twenty pages, after which a PDF starts again in a large reader.
// The engine leaves a small one so little room that most of its time goes to the collector.
const smallReaderText = 64 << 10

// pdfText runs in a reader, whose exit frees the engine.
func pdfText(file []byte, cacheDir string, limit *memoryLimit) (Document, error) {
	engine, err := startEngine(cacheDir, limit)
	if err != nil && cacheDir != "" {
		discardCache(cacheDir)
		engine, err = startEngine("", limit)
	}
	if err != nil {
		return Document{}, fail(api.FailInternal, "The PDF engine could not start: %v", err)
	}
	most := fetch.MaxBytes
	if limit.bytes <= smallReader {
		most = smallReaderText
	}
	read, err := pdf.Read(engine, file, most)
	switch {
	case errors.Is(err, pdf.ErrEncrypted):
		return Document{}, fail(CodeEncryptedPDF, "The PDF is encrypted. Open it with its password, save a copy without one, and send that.")
	case errors.Is(err, pdf.ErrTooLarge):
		return Document{}, errMemory
	case err != nil:
		return Document{}, err
	}
	doc := Document{Title: read.Title, Warnings: read.Warnings}
	doc.Text, doc.Pages = joinPages(read.Pages)
	if doc.Text == "" && (read.Damaged > 0 || len(read.Pages) == 0) {
		return Document{}, errUnreadable
	}
	doc.Partial = doc.Text != "" && slices.Contains(read.Pages, "")
	return doc, nil
}

// startEngine starts PDFium in a sandbox with no files. It needs no check for a
// cancel, which would slow it down, because its whole process is ended.
func startEngine(cacheDir string, limit *memoryLimit) (pdfium.Pdfium, error) {
	config := wazero.NewRuntimeConfig().WithCoreFeatures(wasm.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling)
	if cacheDir != "" {
		cache, err := wazero.NewCompilationCacheWithDir(cacheDir)
		if err != nil {
			return nil, err
		}
		config = config.WithCompilationCache(cache)
	}
	// Compiling needs more than a small machine's large reader has. But no file can change how much, and the result is cached.
	limit.compiling.Store(limit.bytes > smallReader)
	ctx := experimental.WithCompilationWorkers(context.Background(), 2)
	ctx = experimental.WithMemoryAllocator(ctx, experimental.MemoryAllocatorFunc(func(_, _ uint64) experimental.LinearMemory {
		debug.FreeOSMemory() // What compiling left behind must not count against the file.
		limit.compiling.Store(false)
		limit.setUntouched(maxEngineBytes)
		// The collector counts all of the engine's memory as live, and would let as much garbage gather.
		debug.SetGCPercent(8)
		return engineMemory{bytes: make([]byte, maxEngineBytes), limit: limit}
	}))
	pool, err := webassembly.Init(webassembly.Config{
		Context: ctx, MaxTotal: 1, RuntimeConfig: config,
		FSConfig: wazero.NewFSConfig(), // The default is the whole disk.
		Stdout:   io.Discard, Stderr: io.Discard,
	})
	if err != nil {
		return nil, err
	}
	return pool.GetInstanceWithContext(ctx)
}

// discardCache removes what wazero wrote, and nothing else, so that the next PDF
// replaces a damaged entry.
func discardCache(dir string) {
	entries, _ := os.ReadDir(dir) // There may be no such directory.
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "wazero-") {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}

// engineMemory is reserved whole, and so never copied as it grows. Only the part in use counts towards the reader's limit.
type engineMemory struct {
	bytes []byte
	limit *memoryLimit
}

// Reallocate ends the reader at the limit. PDFium, if refused, may carry on as
// though the page were blank.
func (m engineMemory) Reallocate(size uint64) []byte {
	if size > maxEngineBytes {
		os.Exit(exitMemory)
	}
	m.limit.setUntouched(maxEngineBytes - int64(size))
	return m.bytes[:size:size]
}

func (engineMemory) Free() {}
