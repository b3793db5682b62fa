"""The client against its budgets: start-up, frame time, the longest waits, and idle processor use.

It opens a real window, so run it on a display (Xvfb will do). `benchmarks.memory` measures its memory.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles

os.environ["BATTLEBOARD_HOME"] = tempfile.mkdtemp(prefix="battleboard-benchmark-")

import pygame

from game import Battle, computer
from game.client import collector
from game.client.app import ENGRAVING_TIME, App
from game.client.launch import fighting, furnish
from game.core.events import Rolled
from game.files.catalogue import shipped
from game.files.folders import Folders

BARE = "import pygame; pygame.display.init(); w = pygame.Window(size=(1600, 900)); w.get_surface(); w.flip()"
OURS = "import os, game.cli, game.client.app as a; a.App.run = lambda app: os._exit(0); game.cli.main([])"
SIZE = 1920, 1080
LARGE = sorted((Path(__file__).parent / "large").glob("*.yaml"))
"""For each tabletop ruleset, a hundred pieces a side on the largest board."""
FRAMES = int(os.environ.get("FRAMES", "2000"))


def start_up():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python does not compile the game at every start

    def seconds(script):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", f"{script}\nimport os; os._exit(0)"], check=True, capture_output=True)
        return time.perf_counter() - began

    bare, ours = map(median, zip(*((seconds(BARE), seconds(OURS)) for _ in range(9)), strict=True))
    print(f"start to menu: {ours:.2f} s, {ours / bare:.1f} times a bare window's {bare:.2f} s (budget 3)")


def engaged(path):
    """A large battle that the captain has played until its first shot or blow, or for a while if none comes."""
    battle = Battle.start(path, seed=1)
    captain = computer("captain", 1)
    while battle.to_act and len(battle.records) < 150:
        if any(isinstance(event, Rolled) and event.target for event in battle.play(captain.choose(battle))):
            break
    return battle


class Timings:
    """Milliseconds by the clock, and by this thread's processor time, which a busy machine disturbs less."""

    def __init__(self):
        self.wall, self.own = [], []

    def time(self, deed):
        """Do something, and keep its times unless it returns False."""
        wall, own = time.perf_counter(), time.thread_time()
        if deed() is not False:
            self.wall.append(1000 * (time.perf_counter() - wall))
            self.own.append(1000 * (time.thread_time() - own))

    def most(self):
        wall, own = (quantiles(times, n=20)[-1] for times in (self.wall, self.own))
        return f"median {median(self.wall):.1f} ms, 95% under {wall:.1f} ms ({own:.1f} of processor)"

    def longest(self):
        return f"median {median(self.wall):.0f} ms, longest {max(self.wall):.0f} ms ({max(self.own):.0f} of processor)"


def unveil(app, timings):
    """Step until the top screen has been drawn whole."""
    timings.time(app.step)
    while not app.screen.frame.is_whole:
        timings.time(app.step)


def frames(app):
    """Of the shipped battle with most pieces, and of the large ones."""
    name = max(shipped(), key=lambda name: len(Battle.start(name).pieces))
    frames_of(app, name, Battle.start(name, seed=1))
    for path in LARGE:
        frames_of(app, path.stem, engaged(path))


def frames_of(app, name, battle):
    """The frames of a battle between captains, at 60 a second by the game's clock, with the autosaves going on."""
    battle.players = dict.fromkeys(battle.players, "captain")
    app.go_home(fighting(battle)(app))
    screen, moving, flips, collecting, now = app.screen, Timings(), Timings(), Timings(), [0.0]
    screen.timeline.clock = lambda: now[0]
    unveil(app, Timings())
    app.engrave()
    while app.screen is screen and len(moving.wall) < FRAMES:
        now[0] += 1 / 60
        if screen.timeline.playback:
            moving.time(app.step)
        elif not app.step():
            collecting.time(app.collector.use_pause)
        time.sleep(0.0005)
    for _ in range(50):
        flips.time(app.window.flip)
    print(f"{name}, a frame in motion: {moving.most()} (budget 8)")
    print(
        f"  {moving.longest()}; handing one to the display takes {median(flips.wall):.1f} ms; {len(moving.wall)} frames"
    )
    if collecting.wall:
        print(f"  collecting garbage in a pause, {len(collecting.wall)} times: {collecting.longest()}")


def take_seat(app, battle):
    app.go_home(fighting(battle)(app))


def waits(app):
    """How long the window is held as a person takes his seat, selects units, points at their orders and zooms."""
    for path in LARGE:
        battle = engaged(path)
        opening, collecting, selecting, pointing, zooming = (Timings() for _ in range(5))
        app.soon(partial(take_seat, app, battle))
        unveil(app, opening)
        app.engrave()
        collecting.time(app.collector.use_pause)
        screen = app.screen
        screen.controller.interrupt()
        scene = screen.timeline.scene
        for piece in scene.ready[:: max(1, len(scene.ready) // 4)]:
            screen.controller.select(piece)
            app.stale = True
            selecting.time(app.step)
            for square in list(screen.selection.lit)[::7][:8]:
                x, y = screen.chart.square_box(square).centre
                pygame.event.post(
                    pygame.Event(pygame.MOUSEMOTION, pos=(x * app.scale, y * app.scale), rel=(0, 0), buttons=(0, 0, 0))
                )
                pointing.time(app.step)
        for step in [1] * screen.camera.most + [-1] * screen.camera.most:
            screen.camera.zoom(step)
            app.stale = True
            zooming.time(app.step)
            app.engrave(ENGRAVING_TIME)
        print(f"{path.stem}, at the step '{battle.step}' with {len(battle.legal_actions())} legal actions (budget 100)")
        for deed, timings in {
            f"opening, in {len(opening.wall)} frames and {sum(opening.wall):.0f} ms": opening,
            "collecting garbage in a pause": collecting,
            "selecting": selecting,
            "pointing": pointing,
            "zooming": zooming,
        }.items():
            if timings.wall:
                print(f"  {deed}: {timings.longest()}")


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
    wanted = sys.argv[1:] or ["start_up", "waits", "frames", "idle"]
    if "start_up" in wanted:
        start_up()
    app = furnish(App(Folders.find(), SIZE))
    with collector.in_pauses():
        app.step()
        for measure in (waits, frames, idle):  # the waits come first, while no picture has been kept
            if measure.__name__ in wanted:
                measure(app)
    app.close()


if __name__ == "__main__":
    main()
