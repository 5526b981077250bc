# A pilot for snake that asks a Battlesnake server for its moves: python3 battlesnake.py URL
# It speaks version 1 of Battlesnake's API. bots.md says which rules differ.
import http.client  # which takes no proxy and follows no redirect, so only the given address is reached
import json
import sys
import urllib.parse
import uuid

CONNECTIONS = {"http": http.client.HTTPConnection, "https": http.client.HTTPSConnection}
GAME_ID = str(uuid.uuid4())

url = urllib.parse.urlsplit(sys.argv[1] if len(sys.argv) == 2 else "")
if url.scheme not in CONNECTIONS or not url.hostname:
    sys.exit("usage: battlesnake.py URL, where URL is the http:// or https:// address of your Battlesnake server")


def post(path, request):
    server = CONNECTIONS[url.scheme](url.netloc)
    try:
        server.request("POST", url.path.rstrip("/") + path, json.dumps(request), {"Content-Type": "application/json"})
        response = server.getresponse()
        return response.status, response.read()
    except (OSError, http.client.HTTPException) as error:
        sys.exit(f"no answer from {url.geturl()} to {path}: {error}")
    finally:
        server.close()


def points(cells, board):
    # Battlesnake counts from 0 at the bottom left.
    return [{"x": col - 1, "y": board["rows"] - row} for row, col in cells]


def snake(name, board):
    body = points(board[name], board)
    # A doubled tail is how Battlesnake says that the tail's cell will not be free.
    if not board["tail_chase"]:
        body.append(body[-1])
    # Its snakes start coiled up at length 3, and servers count on having a neck.
    body += body[-1:] * (3 - len(body))
    return {
        "id": name, "name": name, "health": 100, "body": body, "head": body[0], "length": len(body),
        "latency": "0", "shout": "", "squad": "",
        "customizations": {"color": "#888888", "head": "default", "tail": "default"},
    }


def request_for(board):
    snakes = [snake(name, board) for name in ("you", "rival") if board[name]]
    pads = [portal["from"] for portal in board["portals"]]
    pads += [portal["to"] for portal in board["portals"] if portal["kind"] == "two-way"]
    things = [thing["at"] for thing in board["things"]]
    settings = {
        "foodSpawnChance": 0, "minimumFood": len(board["apples"]), "hazardDamagePerTurn": 100,
        "royale": {"shrinkEveryNTurns": 0},
        "squad": dict.fromkeys(["allowBodyCollisions", "sharedElimination", "sharedHealth", "sharedLength"], False),
    }
    rules = "wrapped" if board["wrap"] else "standard" if board["rival"] else "solo"
    return {
        "game": {
            "id": GAME_ID, "map": "standard", "source": "custom", "timeout": 500,
            "ruleset": {"name": rules, "version": "snake", "settings": settings},
        },
        "turn": board["second"],
        "board": {
            "height": board["rows"], "width": board["cols"], "snakes": snakes,
            "food": points(board["apples"], board), "hazards": points(board["walls"] + pads + things, board),
        },
        "you": snakes[0],
    }


board = {}
for line in sys.stdin:
    is_first = not board
    board.update(json.loads(line))  # some fields are sent only once
    if is_first:
        post("/start", request_for(board))
    status, answer = post("/move", request_for(board))
    if status != 200:
        sys.exit(f"{url.geturl()} answered /move with status {status}")
    print(json.loads(answer)["move"], flush=True)
if board:
    post("/end", request_for(board))
