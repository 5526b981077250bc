package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/system/readable"
)

// These options make a video that phones and browsers play: one of even sides, a steady rate and plain colours.
const videoOptions = "-vf fps=50,crop=trunc(iw/2)*2:trunc(ih/2)*2:0:0,scale=out_color_matrix=bt709 -pix_fmt yuv420p " +
	"-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart"

func checkFFmpeg() error {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return errors.New("an .mp4 needs ffmpeg, which is not on the PATH; install it, or export a .gif")
	}
	return nil
}

// encodeMP4 has ffmpeg convert a GIF, which holds every pixel of a film, and each frame's time.
func encodeMP4(ctx context.Context, film Film, style Style) ([]byte, error) {
	gif, err := writeGIF(ctx, film, style, &thinning{every: 1})
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "snake-film-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	from, to := filepath.Join(folder, "film.gif"), filepath.Join(folder, "film.mp4")
	if err := os.WriteFile(from, gif, 0o600); err != nil {
		return nil, err
	}
	if err := convert(ctx, from, to); err != nil {
		return nil, err
	}
	video, _ := os.ReadFile(to) // none is as bad as an empty one
	if len(video) == 0 {
		return nil, errors.New("ffmpeg wrote no video")
	}
	return video, nil
}

func convert(ctx context.Context, from, to string) error {
	command := program.Command{"ffmpeg", "-nostdin", "-loglevel", "error", "-i", from}
	command = append(command, strings.Fields(videoOptions)...)
	command = append(command, to)
	var said bytes.Buffer
	process, err := command.Start(ctx, nil, &said, &said)
	if err != nil {
		return err
	}
	err = process.Wait()
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	cause, _, _ := strings.Cut(said.String(), "\n")
	return fmt.Errorf("ffmpeg failed (%w): %s", err, readable.Text(strings.TrimSpace(cause)))
}
