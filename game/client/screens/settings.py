"""The settings screen."""

from functools import partial

from game.client.look import theme
from game.client.ui.frame import Frame
from game.client.ui.screen import Screen
from game.client.ui.setting_controls import setting_control
from game.files.settings import SETTINGS


class SettingsScreen(Screen):
    """Shows a control for each of the game's settings."""

    scales = False  # or the control for the interface scale would move from under the pointer

    def draw(self, frame: Frame) -> None:
        body = self.page(frame, "Settings", widest=980)
        for row, setting in zip(body.inset(0, 20).rows(76, 18), SETTINGS, strict=False):
            control, words = row.cut_right(440, 24)
            frame.text(setting.label, theme.TITLE.sized(26), (words.x, words.y + 20), room=words.w)
            frame.text(setting.meaning, theme.ASIDE.sized(18), (words.x, words.y + 50), room=words.w)
            setting_control(
                frame, control.inset(0, 14), setting, self.app.settings[setting], partial(self.app.change, setting)
            )
            frame.rule(row.x, row.bottom + 8, row.w)
