# A pilot for snake: it heads for the nearest apple, by a move that is not fatal at once.
import json
import sys

walls = []
for line in sys.stdin:
    board = json.loads(line)
    walls = board.get("walls", walls)
    rows, cols = board["rows"], board["cols"]
    row, col = board["you"][0]

    def cost(move):
        r, c = row + move[1], col + move[2]
        if board["wrap"]:
            r, c = (r - 1) % rows + 1, (c - 1) % cols + 1
        fatal = not (1 <= r <= rows and 1 <= c <= cols) or [r, c] in walls + board["you"] + board["rival"]
        return fatal, min((abs(r - a) + abs(c - b) for a, b in board["apples"]), default=0)

    print(min([("R", 0, 1), ("D", 1, 0), ("L", 0, -1), ("U", -1, 0)], key=cost)[0], flush=True)
