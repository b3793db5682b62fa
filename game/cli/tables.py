"""Tables of figures for a terminal."""

from rich.table import Table


def figures_table(label_heading: str, *figure_headings: str) -> Table:
    """An empty table with no rules: a column of labels, and then columns of figures set to the right."""
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column(label_heading, justify="left")
    for heading in figure_headings:
        table.add_column(heading, justify="right")
    return table
