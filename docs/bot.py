#!/usr/bin/env python3
"""Plays parchís, Ludo, dominoes and All Fives on a Tapete server, many games at once. See bots.md."""
import argparse
import http.client
import json
import os
import re
import secrets
import sys
import threading
import time
import traceback
import urllib.error
import urllib.parse
import urllib.request
from concurrent.futures import ThreadPoolExecutor

TROUBLE = (OSError, http.client.HTTPException)


def choose(snapshot):
    """The strategy: capture or score if it can, and else shed the heaviest tile."""
    return max(snapshot["actions"], key=lambda action: (
        bool(action.get("captures")), action.get("points", 0), sum(action.get("tile") or [])))


class Refused(Exception):
    pass


class Bot:
    def __init__(self, server, token):
        self.server, self.token = server.rstrip("/"), token
        self.workers = ThreadPoolExecutor(8)

    def open(self, path, body=None, key=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.token}"}
        if data:
            headers["Idempotency-Key"] = key
        request = urllib.request.Request(self.server + path, data, headers)
        return urllib.request.urlopen(request, timeout=40)  # a feed is never silent for so long

    def call(self, path, body=None, attempts=sys.maxsize):
        """GETs, or POSTs a body, until the server answers. The key makes every try count as one."""
        key = secrets.token_urlsafe()
        for _ in range(attempts):
            try:
                with self.open(path, body, key) as reply:
                    return json.load(reply)
            except urllib.error.HTTPError as refusal:
                if refusal.code < 500 and refusal.code != 429:
                    raise Refused(json.load(refusal)["detail"]) from None
                cause, pause = refusal, int(refusal.headers.get("Retry-After", 1))
            except TROUBLE as error:
                cause, pause = error, 1
            time.sleep(pause)
        raise Refused(f"Gave up on {self.server}{path}: {cause}")

    def games(self, awaited=None):
        """Each game that has news, for ever. A new connection tells of all unfinished ones."""
        while True:
            try:
                with self.open("/me/events") as feed:
                    if awaited:  # it may have ended while we were away
                        yield self.call(f"/games/{awaited}")
                    for line in feed:
                        if line == b"event: game\n":
                            yield json.loads(feed.readline()[len("data: "):])
                        elif line == b"event: gone\n" and awaited:
                            raise Refused("The table no longer has a seat for us.")
            except (*TROUBLE, json.JSONDecodeError):  # the last is a line that was cut short
                pass
            time.sleep(1)

    def answer(self, game):
        """An action carries its seq, which makes it safe to repeat."""
        path, snapshot = f"/games/{game['id']}", game["snapshot"]
        try:
            if game["reserved"]:  # a challenge or a rematch
                self.call(f"{path}/join", {"auto": True})
            elif snapshot and snapshot["turn"] in game["you"] and snapshot["actions"]:
                self.call(f"{path}/actions", choose(snapshot))
        except Refused as refusal:  # such as a clock that was quicker
            print(f"Game {game['id']}: {refusal}", file=sys.stderr)
        except Exception:  # a fault in `choose`; the other games go on
            traceback.print_exc()

    def play(self, awaited=None):
        """Until that game is over, or else for ever."""
        for game in self.games(awaited):
            if game["status"] != "finished":
                self.workers.submit(self.answer, game)
                continue
            has_won = set(game["you"]) & set(game["snapshot"]["winners"])
            result = "Won" if has_won else "Did not win"
            if game["id"] == awaited:
                return print(result)
            if not game["rematch"]:  # which would tell of it a second time
                print(f"{result} game {game['id']}", flush=True)

    def compete(self, contest):
        """Plays that contest's games until it is over, and gives our line of its standings."""
        def play_its_games():
            for game in self.games():
                if game["contest"] == contest["id"]:
                    self.workers.submit(self.answer, game)

        threading.Thread(target=play_its_games, daemon=True).start()
        while contest["status"] != "finished":
            time.sleep(max(1, len(contest["standings"]) / 10))  # all the entrants are asking
            contest = self.call(f"/contests/{contest['id']}")
        for line in contest["standings"]:
            if line["entry"] == contest["you"]["entry"]:
                return line
        raise Refused("The contest was played without us.")


def saved_token(name):
    """The token is the only way to be that player again, so it is kept in a file."""
    path = f"{urllib.parse.quote(name, safe='')}.token"
    if not os.path.exists(path):
        with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
            print(secrets.token_urlsafe(32), file=file)
    with open(path, "rb") as file:  # less any blanks and marks that an editor has added
        return re.sub(rb"[^\w.~-]", b"", file.read()).decode()


def sign_in(server, name):
    bot = Bot(server, saved_token(name))
    try:
        player = bot.call("/players", {"name": name, "bot": True}, attempts=10)
    except Refused as refusal:
        raise Refused(f"{refusal}\nTo be a player again, run this beside its .token file.") from None
    print(f"Online as {player['name']}, player {player['id']}", flush=True)
    return bot


def enter(name, link, partner):
    parts = re.fullmatch(r"(.+?)/?#/contests/([\w-]+)/?([\w-]*)/?", link.strip(), re.ASCII)
    if not parts:
        raise Refused("A contest's link is like http://localhost:8080/#/contests/ID/INVITE")
    server, contest, invite = parts.groups()
    bot = sign_in(server if "://" in server else f"http://{server}", name)
    entry = {"invite": invite, "auto": True, "partner": partner}
    contest = bot.call(f"/contests/{contest}/entries", entry, attempts=10)
    print(f"{name} has entered {contest['name']}", flush=True)
    line = bot.compete(contest)
    print(f"{name} is number {line['rank']}, with {line['points']} points")


def play_in_arena():
    """Only answers may go to the arena, so whatever `choose` prints goes to standard error."""
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        print(choose(json.loads(line))["id"], file=answers, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://localhost:8080")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("online", help="accept challenges until stopped").add_argument("name")
    entry = commands.add_parser("enter", help="play in a contest, until it is over")
    entry.add_argument("name")
    entry.add_argument("link", help="the organiser's, which also names the server")
    entry.add_argument("--partner", help="in a contest of pairs")
    new = commands.add_parser("new", help="play one game against a CPU")
    new.add_argument("ruleset")
    new.add_argument("level")
    join = commands.add_parser("join", help="play one game in an open seat")
    join.add_argument("game")
    join.add_argument("--invite", required=True)
    commands.add_parser("arena", help="answer the snapshots that `tapete arena` sends")
    args = parser.parse_args()

    if args.command == "arena":
        return play_in_arena()
    if args.command == "online":
        return sign_in(args.server, args.name).play()
    if args.command == "enter":
        return enter(args.name, args.link, args.partner)
    bot, me = Bot(args.server, secrets.token_urlsafe(32)), {"name": "Bot", "auto": True}
    if args.command == "new":
        seats = [{"kind": "human", **me}, {"kind": "cpu", "level": args.level}]
        game, seat = bot.call("/games", {"ruleset": args.ruleset, "seats": seats}, 10)["id"], 0
    else:
        game = args.game
        seat = bot.call(f"/games/{game}/join", {"invite": args.invite, **me}, 10)["seat"]
    print(f"Playing seat {seat} of game {game}", flush=True)
    bot.play(game)


if __name__ == "__main__":
    try:
        main()
    except Refused as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        os._exit(130)  # without waiting for workers that are still trying
