#!/usr/bin/env bash
# Records docs/snake.gif from the real game. Run it from the root of the project.
# It needs xvfb-run, xterm, xdotool, ImageMagick and the DejaVu fonts.
set -euo pipefail
[ "${1-}" = inside ] || exec xvfb-run -a -s "-screen 0 1280x800x24" bash "$0" inside

work=$(mktemp -d)
go build -o "$work/snake" .
HOME=$work XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work LANG=C.UTF-8 \
	xterm -geometry 80x24+0+0 -fa "DejaVu Sans Mono" -fs 12 -bg '#14161a' -fg '#d0d0d0' -tn xterm-256color \
	-e "$work/snake" autopilot --pilot planner --seed 3 --speed 1000 &
xterm=$!
trap 'kill $xterm; rm -rf "$work"' EXIT

# Let the snake grow, then slow down to 10 moves a second and show the path.
sleep 5
window=$(xdotool search --pid $xterm | tail -1)
xdotool mousemove 50 50 type -- '---------o'
for frame in $(seq -w 90); do
	import -window "$window" "$work/$frame.ppm"
	sleep 0.05
done
convert -delay 9 "$work"/*.ppm +dither -layers Optimize docs/snake.gif
