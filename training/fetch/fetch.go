// Package fetch downloads the data that the models are built from.
package fetch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"svlint/training/corpus"
	"svlint/training/progress"
)

// A Fetcher fills a data folder.
type Fetcher struct {
	Data    string
	Display *progress.Display
	// Patience is how long a server may stay silent.
	Patience time.Duration
}

// Fetch downloads the sources that the folder lacks. One that fails does not
// stop the others, and leaves no file.
func (f Fetcher) Fetch(ctx context.Context, sources []Source) error {
	var failures []error
	for _, source := range sources {
		// A copy counts whatever its format: a second one would be read as well.
		folder, name := path.Split(source.Path)
		stem, _, _ := strings.Cut(name, ".")
		if present, err := corpus.Find(f.Data, folder, stem+".*"); err == nil {
			f.Display.Printf("%s is already there", present[0])
		} else if err := f.save(ctx, source); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", source.Path, err))
		}
		if ctx.Err() != nil {
			return errors.Join(append(failures, errors.New("interrupted"))...)
		}
	}
	return errors.Join(failures...)
}

// save writes to a hidden file, which the readers pass over, and gives it its name when it is whole.
func (f Fetcher) save(ctx context.Context, source Source) error {
	target := filepath.Join(f.Data, filepath.FromSlash(source.Path))
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(target), ".fetch-*")
	if err != nil {
		return err
	}
	defer func() { _, _ = file.Close(), os.Remove(file.Name()) }()
	for i, url := range source.URLs {
		if i > 0 {
			if _, err := file.WriteString("\n"); err != nil {
				return err
			}
		}
		if err := f.download(ctx, url, file); err != nil {
			return err
		}
	}
	if err := errors.Join(file.Chmod(0o644), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), target)
}

func (f Fetcher) download(ctx context.Context, url string, to io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(f.Patience, func() { cancel(fmt.Errorf("the server sent nothing for %s", f.Patience)) })
	defer silence.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	switch {
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s answered with status %d", url, response.StatusCode)
	case strings.HasPrefix(response.Header.Get("Content-Type"), "text/html"):
		return fmt.Errorf("%s answered with a web page instead of the file", url)
	}

	job := f.Display.Start(path.Base(url), int(max(response.ContentLength, 0)))
	size, err := io.Copy(io.MultiWriter(to, watcher(func(bytes int) {
		silence.Reset(f.Patience)
		job.Advance(bytes)
	})), response.Body)
	if err == nil && size == 0 {
		err = errors.New("the file is empty")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", url, err)
	}
	job.Finish()
	return nil
}

// A watcher is told how many bytes pass.
type watcher func(bytes int)

func (w watcher) Write(p []byte) (int, error) {
	w(len(p))
	return len(p), nil
}
