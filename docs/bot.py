#!/usr/bin/env python3
"""Plays one game of parchís or dominoes on a Tapete server. See bots.md."""
import argparse
import http.client
import json
import secrets
import sys
import time
import urllib.error
import urllib.request

ATTEMPTS = 10
TOKEN = secrets.token_urlsafe(32)  # our own, so that a repeated join gives the same seat


def choose(snapshot):
    """The strategy: capture in parchís, and shed the heaviest tile in dominoes."""
    return max(snapshot["actions"],
               key=lambda action: (bool(action.get("captures")), sum(action.get("tile") or [])))


def call(url, body=None):
    """GETs, or POSTs a body, until the server answers. None means: read the state again."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Authorization": f"Bearer {TOKEN}"})
    for _ in range(ATTEMPTS):
        try:
            with urllib.request.urlopen(request, timeout=40) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as refusal:
            problem = json.load(refusal)
            if problem["code"] in ("stale-state", "waiting-for-players"):
                return None
            if refusal.code not in (429, 503):
                sys.exit(problem["detail"])
            cause, pause = problem["detail"], int(refusal.headers["Retry-After"])
        except (OSError, http.client.HTTPException) as error:
            cause, pause = error, 1
        time.sleep(pause)
    sys.exit(f"Gave up on {url}: {cause}")


def play(url, seat):
    snapshot = None
    while not snapshot or snapshot["status"] == "playing":
        if not snapshot:
            snapshot = call(f"{url}/state?after=-1")  # waits only for the game to start
        elif snapshot["turn"] == seat:
            # An action carries its seq, so sending it twice plays it once.
            snapshot = call(f"{url}/actions", choose(snapshot))
        else:
            snapshot = call(f"{url}/state?after={snapshot['seq']}")
    return snapshot["winners"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://localhost:8080")
    commands = parser.add_subparsers(dest="command", required=True)
    new = commands.add_parser("new", help="start a game against a CPU")
    new.add_argument("ruleset")
    new.add_argument("level")
    join = commands.add_parser("join", help="take an open seat")
    join.add_argument("game")
    join.add_argument("--invite", required=True)
    args = parser.parse_args()

    games = f"{args.server.rstrip('/')}/games"
    if args.command == "new":
        seats = [{"kind": "human", "name": "Bot"}, {"kind": "cpu", "level": args.level}]
        game, seat = call(games, {"ruleset": args.ruleset, "seats": seats})["id"], 0
    else:
        game = args.game
        seat = call(f"{games}/{game}/join", {"invite": args.invite, "name": "Bot"})["seat"]
    print(f"Playing seat {seat} of game {game}", flush=True)
    print("Won" if seat in play(f"{games}/{game}", seat) else "Did not win")


if __name__ == "__main__":
    main()
