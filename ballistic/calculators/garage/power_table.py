"""A car's place on the power and weight table."""

from ballistic.calculators.kit import Chart
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal
from ballistic.garage.performance import column_for, row_for, table_cell
from ballistic.garage.sheet import Sheet

_ROWS_SHOWN = 7
_LIGHTEST_SHADE = 0.15
_DARKEST_SHADE = 0.6


def power_chart(sheet: Sheet, edition: Edition, *, whole: bool = False) -> Chart:
    """The rows of the table near this car, or all of them. A car that is off the table is marked at its edge."""
    table = edition.catalogue.performance
    power = row_for(sheet.power, edition)
    powers = table.powers
    column = column_for(sheet.weight, edition)
    own_row = power or powers[0]
    own_cell = table_cell(sheet.power, sheet.weight, edition)
    fastest = max(cell.top_speed for cells in table.rows.values() for cell in cells) or 1
    first = max(0, min(powers.index(own_row) - _ROWS_SHOWN // 2, len(powers) - _ROWS_SHOWN))
    edges = [table.lightest, *(band.up_to + 1 for band in table.columns[:-1]), table.columns[-1].up_to]
    rows: list[dict[str, str | float]] = []
    for row in powers if whole else powers[first : first + _ROWS_SHOWN]:
        for band, cell, start, end in zip(table.columns, table.rows[str(row)], edges, edges[1:], strict=False):
            shade = _LIGHTEST_SHADE + (_DARKEST_SHADE - _LIGHTEST_SHADE) * cell.top_speed / fastest
            text = f"{cell.top_speed}/{cell.acceleration}" if cell.top_speed else "X"
            shade = round(shade, 2) if cell.top_speed else 0.0
            rows.append({"power": row, "from": start, "to": end, "cell": text, "shade": shade})
            if row == power and band == column and sheet.weight <= band.up_to:
                rows[-1] |= {"marked": True, "shade": 1}
    reads = f"top speed {own_cell.top_speed}, acceleration {own_cell.acceleration}" if own_cell else "it cannot move"
    place = f"Power {decimal(sheet.power)} at {decimal(sheet.weight)} lb"
    rows.append({"power": own_row, "car": min(max(sheet.weight, edges[0]), edges[-1]), "label": place, "text": reads})
    caption = "Top speed/acceleration by power and weight. The pointer is this car"
    if edges[0] <= sheet.max_weight <= edges[-1]:
        rows.append({"power": own_row, "max": sheet.max_weight})
        caption += ", and the dashed line its maximum weight"
    return Chart("garage.power", caption, rows)
