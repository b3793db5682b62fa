"""The client against its budgets: start-up, frame time and idle processor use.

It opens a real window, so run it on a display (Xvfb will do). `benchmarks.memory` measures its memory.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from statistics import median, quantiles

os.environ["BATTLEBOARD_HOME"] = tempfile.mkdtemp(prefix="battleboard-benchmark-")

from game import Battle
from game.client.app import App
from game.client.launch import fighting, furnish
from game.files.catalogue import shipped
from game.files.folders import Folders

BARE = "import pygame; pygame.display.init(); w = pygame.Window(size=(1600, 900)); w.get_surface(); w.flip()"
OURS = "import os, game.cli, game.client.app as a; a.App.run = lambda app: (app.step(), os._exit(0)); game.cli.main([])"
SIZE = 1920, 1080


def start_up():
    def seconds(script):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", f"{script}\nimport os; os._exit(0)"], check=True, capture_output=True)
        return time.perf_counter() - began

    bare, ours = map(median, zip(*((seconds(BARE), seconds(OURS)) for _ in range(9)), strict=True))
    print(f"start to menu: {ours:.2f} s, {ours / bare:.1f} times a bare window's {bare:.2f} s (budget 3)")


def watched(scenario, seed):
    battle = Battle.start(scenario, seed=seed)
    battle.players = dict.fromkeys(battle.players, "captain")
    return fighting(battle)


def frames(app):
    """Of the scenario with most pieces; and of the same on the largest board that there can be."""
    name = max(shipped(), key=lambda name: len(Battle.start(name).pieces))
    scenario = Battle.start(name).scenario
    frames_of(app, name, scenario)
    frames_of(app, f"{name} on 26 by 26", scenario.resized(26, 26))


def frames_of(app, largest, scenario):
    """Every frame of a whole battle, at 60 a second by the game's clock, with the autosaves going on."""
    app.go_home(watched(scenario, 1)(app))
    screen, times, flips, now = app.screen, [], [], [0.0]
    screen.timeline.clock = lambda: now[0]
    app.step()
    while app.screen is screen:
        now[0] += 1 / 60
        moving, began = screen.timeline.playback is not None, time.perf_counter()
        if app.step() and moving:
            times.append(1000 * (time.perf_counter() - began))
        time.sleep(0.0005)
    for _ in range(50):
        began = time.perf_counter()
        app.window.flip()
        flips.append(1000 * (time.perf_counter() - began))
    most = quantiles(times, n=20)[-1]
    print(f"a frame of {largest} in motion: median {median(times):.1f} ms, 95% under {most:.1f} ms (budget 8)")
    print(f"  of which handing it to the display: {median(flips):.1f} ms; {len(times)} frames")


def idle(app, seconds=10):
    app.go_home(fighting(Battle.start("dreux"))(app))
    app.speaker.close()
    measured = []

    def measure():
        time.sleep(2)
        began = time.process_time()
        time.sleep(seconds)
        measured.append(time.process_time() - began)
        app.soon(app.quit)

    threading.Thread(target=measure).start()
    app.run()
    app.running = True
    print(f"waiting for a player: {measured[0] / seconds:.2%} of a core (budget 1%)")


def main():
    wanted = sys.argv[1:] or ["start_up", "frames", "idle"]
    if "start_up" in wanted:
        start_up()
    app = furnish(App(Folders.find(), SIZE))
    for measure in (frames, idle):
        if measure.__name__ in wanted:
            measure(app)
    app.close()


if __name__ == "__main__":
    main()
