package bots

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"

	"github.com/snake/snake/game"
)

// A battlesnakeRequest has the fields of Battlesnake's API that tell the position.
type battlesnakeRequest struct {
	Game  struct{ Ruleset struct{ Name string } }
	Turn  int
	Board struct {
		Height, Width int
		Food, Hazards []point
		Snakes        []struct{ ID string }
	}
	You struct{ Body []point }
}

type point struct{ X, Y int }

// runAdapter sends the manual's adapter some lines, and returns all that it prints.
func runAdapter(t *testing.T, lines string, args ...string) (string, error) {
	if exec.Command("python3", "--version").Run() != nil {
		t.Skip("there is no Python")
	}
	adapter := exec.CommandContext(t.Context(), "python3", append([]string{"../../../docs/battlesnake.py"}, args...)...)
	adapter.Stdin = strings.NewReader(lines)
	output, err := adapter.CombinedOutput()
	return string(output), err
}

// twoPositions returns the lines before and after two meals, to the right of the top left corner.
func twoPositions(t *testing.T) string {
	g, err := game.New(game.Level{
		Rows: 4, Cols: 6, Walls: []game.Cell{{Row: 4, Col: 6}}, Judged: true,
		Things: game.Lay(game.Apple, game.Cell{Row: 1, Col: 2}, game.Cell{Row: 1, Col: 3}),
	}, 1)
	if err != nil {
		t.Fatal(err)
	}
	bot := &Bot{walls: -1}
	first := bot.describe(&g.Board)
	g.Step(game.Right)
	g.Step(game.Right)
	return string(first) + string(bot.describe(&g.Board))
}

func TestTheAdapterAsksABattlesnakeServer(t *testing.T) {
	var heard strings.Builder
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request battlesnakeRequest
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			t.Error(err)
		}
		fmt.Fprintln(&heard, r.Method, r.URL.Path, request)
		fmt.Fprint(w, `{"move":"right","shout":"hello"}`)
	}))
	defer server.Close()
	answers, err := runAdapter(t, twoPositions(t), server.URL+"/mine/")
	if err != nil || strings.Join(strings.Fields(answers), " ") != "right right" {
		t.Errorf("got %q, %v", answers, err)
	}
	server.Close() // which waits for its handlers
	const want = `POST /mine/start {{{solo}} 0 {4 6 [{1 3} {2 3}] [{5 0}] [{you}]} {[{0 3} {0 3} {0 3}]}}
POST /mine/move {{{solo}} 0 {4 6 [{1 3} {2 3}] [{5 0}] [{you}]} {[{0 3} {0 3} {0 3}]}}
POST /mine/move {{{solo}} 2 {4 6 [] [{5 0}] [{you}]} {[{2 3} {1 3} {0 3} {0 3}]}}
POST /mine/end {{{solo}} 2 {4 6 [] [{5 0}] [{you}]} {[{2 3} {1 3} {0 3} {0 3}]}}
`
	if heard.String() != want {
		t.Errorf("the server heard\n%s", &heard)
	}
}

func TestTheAdapterTalksOnlyToTheAddressGiven(t *testing.T) {
	if output, err := runAdapter(t, ""); err == nil || !strings.HasPrefix(output, "usage:") {
		t.Errorf("with no address, got %q, %v", output, err)
	}
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("another server was reached")
	}))
	defer other.Close()
	server := httptest.NewServer(http.RedirectHandler(other.URL, http.StatusFound))
	defer server.Close()
	t.Setenv("http_proxy", other.URL)
	t.Setenv("no_proxy", "")
	if output, err := runAdapter(t, twoPositions(t), server.URL); err == nil || !strings.Contains(output, "status 302") {
		t.Errorf("got %q, %v", output, err)
	}
}
