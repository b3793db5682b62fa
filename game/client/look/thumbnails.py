"""The armies on a large board that is drawn too small for its troops to be made out."""

from game.client.look.canvas import Canvas
from game.client.look.map import Chart
from game.core.view import View


def draw_thumbnail(canvas: Canvas, chart: Chart, view: View) -> None:
    """Draw the map; and if it is the sketch of a large board, each unit as a block of its army's colour."""
    on_map = chart.draw(canvas, view.ground)
    if not chart.is_thumbnail:
        return
    on_map.wear(view.colours)
    for counter in view.counters:
        if counter.square is not None and not counter.token:
            livery = on_map.livery[counter.side]
            square = canvas.rect(chart.square_box(counter.square))
            block = square.inflate(-(square.w // 6), -(square.h // 3))
            if block.h > 3:
                canvas.surface.fill(livery.rim, block)
                block.inflate_ip(-2, -2)
            canvas.surface.fill(livery.fill, block)
