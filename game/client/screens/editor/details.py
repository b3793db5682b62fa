"""The editor's tabs: the scenario's words, its armies, their aims, and its options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.client.look import theme
from game.client.look.box import Box
from game.client.look.liveries import LIVERIES
from game.client.screens.editor.aims_tab import AimsTab
from game.client.screens.editor.draft import Draft
from game.client.screens.editor.text_boxes import TextBoxes
from game.client.screens.editor.unit_row import draw_unit_row
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.client.ui.scrolling import Scroll
from game.client.ui.setting_controls import MOST_SIDE_BY_SIDE, labelled_setting, setting_control
from game.core.colours import COLOURS
from game.core.scenario import Setting, Unit, Value
from game.core.sides import SIDES, Side

TABS = ("Story", "Armies", "Aims", "Options")
OPTION_ROW = 81


class _Option(NamedTuple):
    """A setting on the tab of options, its value, and what changes it."""

    setting: Setting
    value: Value
    change: Callable[[Value], object]


class Details:
    """Tabs of controls that change a draft."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tab = TABS[0]
        self.selected: str | None = None
        """The id of the unit whose settings are shown."""
        self.scroll = Scroll()
        self._settings_scroll = Scroll()
        self._options_scroll = Scroll()
        self._text_boxes = TextBoxes()
        self.aims = AimsTab(draft)

    def select(self, name: str | None) -> None:
        """Show the settings of the unit with this id, and bring it into sight in the list. None selects no unit."""
        self.selected = name
        if name:
            self.tab = "Armies"
            self.scroll.reveal([unit.id for _, unit in self.draft.scenario.units()].index(name))

    @property
    def has_room_for_the_aim(self) -> bool:
        """Whether the open tab is the list of aims, under which a crowded panel says how the battle is won."""
        return self.tab == "Aims" and self.aims.aim is None

    def _open_tab(self, tab: str) -> None:
        self.tab = tab
        self.aims.close()

    def draw(self, frame: Frame, box: Box) -> None:
        """Draw the row of tabs, and under it the controls of the one that is open."""
        tabs, box = box.cut_top(38, 10)
        labels = {tab: tab for tab in TABS if tab != "Aims" or self.draft.ruleset.schema.has_aims}
        widgets.choice(frame, tabs, "Tab", labels, self.tab, self._open_tab)
        if self.tab == "Story":
            self._draw_story(frame, box)
        elif self.tab == "Armies":
            self._draw_armies(frame, box)
        elif self.tab == "Aims":
            self.aims.draw(frame, box)
        else:
            self._draw_options(frame, box)

    def _draw_story(self, frame: Frame, box: Box) -> None:
        """Draw the boxes in which the scenario's title, its armies' names and its briefing are typed."""
        draft = self.draft
        scenario = draft.scenario
        row, box = box.cut_top(60, 8)
        self._text_boxes.labelled(frame, row, "Title", scenario.title, longest=60, change=draft.set_title)
        for side in SIDES:
            row, box = box.cut_top(60, 8)
            name = scenario.armies[side].name
            rename = partial(draft.name_army, side)
            self._text_boxes.labelled(frame, row, f"The {side}'s name", name, longest=30, change=rename)
            row, box = box.cut_top(28, 10)
            self._draw_colours(frame, row, side)
        self._text_boxes.labelled(frame, box, "Briefing", scenario.briefing, longest=1200, change=draft.set_briefing)

    def _draw_colours(self, frame: Frame, row: Box, side: Side) -> None:
        """Draw a swatch of each colour that a side's army may wear, with a tick on the one that it does."""
        for cell, colour in zip(row.columns(len(COLOURS), 3), COLOURS, strict=True):
            is_worn = self.draft.scenario.colours[side] == colour
            widgets.tile(
                frame, cell, f"The {side}'s colour: {colour}", partial(self.draft.dress_army, side, colour), is_worn
            )
            frame.plate(cell.inset(4), LIVERIES[colour].fill, theme.FAINT, radius=2)
            if is_worn:
                frame.icon("tick", cell.centre, 16, LIVERIES[colour].on_fill)

    def _draw_options(self, frame: Frame, box: Box) -> None:
        """Draw the controls for the ruleset's options, and for the board's size and rolled ground if it has those."""
        draft = self.draft
        schema = draft.ruleset.schema
        options = [
            _Option(option, draft.scenario.options.get(option.name, option.default), partial(draft.set_option, option))
            for option in schema.options
        ]
        if len(schema.sides) > 1:
            options += self._size_options(schema.sides)
        listing, box = box.cut_top(min(box.h, OPTION_ROW * len(options)))
        for row, (setting, value, change) in self._options_scroll.rows(frame, listing, options, OPTION_ROW):
            labelled_setting(frame, row, setting, value, change)
        if not schema.recipes:
            return
        row, box = box.cut_top(38, 2)
        recipes = {"": "As drawn", **schema.recipes}
        widgets.choice(frame, row, "Ground", recipes, draft.scenario.recipe, draft.roll_ground)
        frame.text("Or have the ground rolled afresh for each battle.", theme.ASIDE, (box.x, box.y + 12), room=box.w)

    def _size_options(self, lengths: range) -> list[_Option]:
        """The board's columns and rows as options, each of which may be any of the `lengths`."""
        draft = self.draft
        grid = draft.scenario.ground.grid
        columns = Setting("columns", "Columns", default=0, values=lengths, meaning="Added in the east.")
        rows = Setting("rows", "Rows", default=0, values=lengths, meaning="Added in the south.")
        return [
            _Option(columns, grid.columns, lambda value: draft.resize(int(value), grid.rows)),
            _Option(rows, grid.rows, lambda value: draft.resize(grid.columns, int(value))),
        ]

    def _draw_armies(self, frame: Frame, box: Box) -> None:
        """Draw each side's strength, the scrolling list of all units, and under it the form for the selected one."""
        draft = self.draft
        units = list(draft.scenario.units())
        if found := draft.find(self.selected):
            settings = [each for each in draft.ruleset.schema.unit_settings if found.unit.kind in each.kinds]
            form, box = box.cut_bottom(min(104 + 44 * len(settings), box.h - 98), 8)
            self._draw_unit(frame, form, found.unit, settings)
        points, box = box.cut_top(24, 4)
        for cell, side in zip(points.columns(2), SIDES, strict=True):
            total = draft.view.army_size(side)
            frame.text(total, theme.PROSE.tinted(frame.livery[side].on_walnut), cell.centre, "centre", cell.w)
        if not units:
            frame.paragraph(
                "Choose a piece among the tools, and click the map to place it.", theme.ASIDE, box.inset(10), "centre"
            )
        for row, (side, unit) in self.scroll.rows(frame, box, units, 32, 3):
            widgets.tile(frame, row, f"Piece {unit.id}", partial(self.select, unit.id), unit.id == self.selected)
            draw_unit_row(frame, row, draft, side, unit)

    def _draw_unit(self, frame: Frame, box: Box, unit: Unit, settings: list[Setting]) -> None:
        """Draw the form for a unit: its name, these settings, and buttons to remove it or have its player deploy it."""
        draft = self.draft

        def rename(name: str) -> None:
            draft.alter(replace(unit, name=name), stroke=unit.id)

        row, box = box.cut_top(60, 8)
        self._text_boxes.labelled(frame, row, "Name", unit.name, longest=40, change=rename)
        foot, box = box.cut_bottom(36)
        for row, setting in self._settings_scroll.rows(frame, box, settings, 36, 8):
            self._draw_unit_setting(frame, row, unit, setting)
        lift, remove = foot.columns(2, 8)
        if draft.ruleset.schema.deploys:
            take_up = None if unit.square is None else partial(draft.place, unit.id, None)
            widgets.button(frame, lift, "Player deploys", take_up)
        widgets.button(frame, remove, "Remove", partial(draft.remove, unit.id))

    def _draw_unit_setting(self, frame: Frame, row: Box, unit: Unit, setting: Setting) -> None:
        """Draw the control for one of a unit's settings, or a text box if it has no fixed values."""

        def change(value: Value) -> None:
            self.draft.alter(replace(unit, settings=setting.put(unit.settings, value)))

        # A few words side by side say for themselves what they are about.
        explains_itself = 0 < len(setting.values) <= MOST_SIDE_BY_SIDE and isinstance(setting.default, str)
        if not explains_itself:
            label, row = row.cut_left(row.w * 0.4)
            frame.text(setting.label, theme.PROSE, (label.x, label.cy), room=label.w - 6)
        value = setting.of(unit.settings)
        if setting.values:
            setting_control(frame, row, setting, value, change)
        else:
            self._text_boxes.bare(frame, row, setting.label, str(value), longest=12, change=change)
