#!/usr/bin/env bash
# Has the program make the pictures of the README and the manual. It needs only Go.
set -euo pipefail
cd "$(dirname "$0")/pictures"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
go build -o "$work/snake" ../..
PATH=$work:$PATH

snake autopilot --size 12x22 --seed 2 --export fill.gif
snake autopilot --race --seed 1 --export race.gif
snake autopilot --text Snake --seed 1 --caption '' --export word.gif
snake duel --pilot normal --rival normal --size 11x19 --seed 5 --games 1 --headless --record "$work/duel.snake" >/dev/null
snake replay "$work/duel.snake" --export duel.gif
snake autopilot --size 9x17 --mode sprint --pilot planner --seed 3 --at 150 --export play.png
snake cycle 5 7 --export cycle.png
printf '%s\n' 'name: Survey' 'map:' '>......' '.###.##' '.....##' '##...##' >"$work/survey.level"
snake autopilot "$work/survey.level" --seed 1 --at 0 --export survey.png
snake autopilot castle --at 0 --width 560 --caption "Castle, par 48" --export puzzle.png
