"""What the tests of every period's lessons share."""

from game.client.screens.learn.listing import LearnScreen


def take_the_course(player, course, play_through):
    """From the menu, play each lesson of a course. Each must lead to the next, and all be counted as done."""
    player.click("Learn", f"Lesson {course[0]}")
    for name in course:
        play_through(player, name)
        player.click("main")
    assert isinstance(player.screen, LearnScreen)
    assert player.screen.done["lessons"] == dict.fromkeys(course, 1)
