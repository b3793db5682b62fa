"""Fighting a draft many times in the background, to see how it is balanced. No drawing."""

import secrets

from game.ai.background_simulation import BackgroundSimulation, spare_cores
from game.ai.simulation import Simulation, Summary, WorkerLost
from game.client.screens.editor.draft import Draft
from game.core.scenario import Scenario
from game.core.setting_up import CannotSetUp
from game.core.sides import SIDES

BATTLES = 40
LEVEL = "captain"
LOST = "A process that was fighting the battles has been killed, or has failed. Try again."


class Balance:
    """The battles that have been fought of a draft, and any that are being fought."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.failure = ""
        """Why the last run was cut short, if it was and the player did not stop it."""
        self._run: BackgroundSimulation | None = None
        self._fought: Scenario | None = None
        """The substance of the scenario that the summary is of."""

    @property
    def is_running(self) -> bool:
        return self._run is not None and self._run.is_running

    @property
    def summary(self) -> Summary:
        return self._run.summary if self._run else Summary()

    @property
    def is_stale(self) -> bool:
        """Whether the battle has been changed since it was fought, in more than its words and colours."""
        return self._fought is not None and self._fought != self.draft.substance

    def start(self) -> None:
        """Begin a fresh run of battles, in place of any other, unless the draft turns out to have faults."""
        self.draft.check()
        if self.draft.flaws:
            return
        self.stop()
        self.failure = ""
        self._fought = self.draft.substance
        simulation = Simulation(self.draft.scenario, dict.fromkeys(SIDES, LEVEL), seed=secrets.randbelow(10**9))
        self._run = BackgroundSimulation(simulation, BATTLES)
        try:
            self._run.start(spare_cores())
        except WorkerLost:
            self.failure = LOST

    def stop(self) -> None:
        if self._run:
            self._run.stop()

    def tick(self) -> bool:
        """Count any battles that have ended, or stop if the draft has changed. Returns whether there is news."""
        if self._run is None or not self._run.is_running:
            return False
        if self.is_stale:
            self.stop()
            return True
        try:
            return self._run.collect()
        except WorkerLost:
            self.failure = LOST
        except CannotSetUp as error:
            self.failure = f"One of the battles could not be set up. {error}"
        return True
