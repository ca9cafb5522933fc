"""The printables, measured in the PDFs that a browser makes of them."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

POINTS_AN_INCH = 72
SHEETS = "reference", "ruler", "protractor", "counters", "dropped", "hazards"


@pytest.fixture
def shop(reader):
    reader.page.add_init_script("window.print = () => (window.printed = true)")
    return reader.open("table/printables", "printables")


def printed(shop, paper):
    shop.page.evaluate("window.printed = false")
    shop.tap("Print")
    shop.page.wait_for_function("window.printed && document.fonts.status === 'loaded'")
    return PdfReader(BytesIO(shop.page.pdf(format=paper))).pages


def drawn(page):
    """The page's rectangles as (left, width, height), and its upright lines as (x, length), in inches of paper."""
    boxes, uprights, pen = [], [], []

    def visit(operator, numbers, matrix, _):
        across, down, left = (value / POINTS_AN_INCH for value in (matrix[0], abs(matrix[3]), matrix[4]))
        if operator == b"re":
            boxes.append((left + numbers[0] * across, numbers[2] * across, abs(numbers[3]) * down))
        elif operator == b"l" and pen[0] == numbers[0]:
            uprights.append((left + numbers[0] * across, abs(numbers[1] - pen[1]) * down))
        if operator in (b"m", b"l"):
            pen[:] = numbers

    page.extract_text(visitor_operand_before=visit)
    return boxes, uprights


def has_box(page, width, height):
    return any(box[1:] == pytest.approx((width, height), rel=0.01) for box in drawn(page)[0])


@pytest.mark.slow
def test_every_sheet_prints_on_the_pages_that_it_promises_each_with_a_true_check_bar(shop):
    for scale, sheet in [*(("1/64", sheet) for sheet in SHEETS), ("1/24", "ruler"), ("1/24", "dropped")]:
        shop.set("scale", scale).set("sheet", sheet)
        promised = int(re.match(r"\d+", shop.status.inner_text())[0])
        assert promised == 2 or sheet != "reference"
        for paper in "A4", "Letter":
            pages = printed(shop, paper)
            assert (sheet, paper, len(pages)) == (sheet, paper, promised)
            assert all(has_box(page, 1, 2 / 25.4) for page in pages)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_blank_record_sheet_prints_on_one_page(shop, paper):
    shop.set("sheet", "record")
    (page,) = printed(shop, paper)
    assert "Black out the boxes that your car lacks" in page.extract_text()


@pytest.mark.parametrize(("scale", "ratio", "paper"), [("1/64", 64, "A4"), ("1/43", 43, "Letter")])
def test_the_ruler_and_a_token_are_true_to_one_percent(shop, scale, ratio, paper):
    shop.set("scale", scale).set("sheet", "ruler")
    boxes, uprights = drawn(printed(shop, paper)[0])
    zero, strip, _ = next(box for box in boxes if box[2] == pytest.approx(22 / 25.4, rel=0.01))
    marks = [x - zero for x, length in uprights if length == pytest.approx(11 / 25.4, rel=0.01)]
    # Each strip is glued on at the end of the one before.
    joined, strips = [], 0
    for mark in marks:
        while joined and mark + strips * strip <= joined[-1]:
            strips += 1
        joined.append(mark + strips * strip)
    listed = 1, 4, 7, 10, 13, 16, 19, 22, 25, 28
    assert joined == pytest.approx([inches * 64 / ratio for inches in listed], rel=0.01)
    shop.set("sheet", "dropped")
    assert any(has_box(page, 15 * 12 / ratio, 20 * 12 / ratio) for page in printed(shop, paper))


@pytest.mark.parametrize(("scale", "ratio", "paper"), [("1/64", 64, "A4"), ("1/24", 24, "Letter")])
def test_eight_car_counters_print_at_15_by_6_feet(shop, scale, ratio, paper):
    shop.set("scale", scale).set("sheet", "counters")
    sizes = [box[1:] for page in printed(shop, paper) for box in drawn(page)[0]]
    assert sizes.count(pytest.approx((6 * 12 / ratio, 15 * 12 / ratio), rel=0.01)) == 8


@pytest.mark.slow
def test_the_reference_stays_on_two_pages_under_house_rules(reader, shop):
    rules = "bands:higher,speed-table:true-travel,pen-vs-deflect:penetration,t-bone:plain,fire:burns-on"
    reader.visit(f"table/printables#v=1&printables.scale=1/24&rules={rules}")
    shop.says("1/24")
    driving, fighting = (page.extract_text() for page in printed(shop, "Letter"))
    assert "50–59" in driving
    assert "60: 88" in driving
    assert "DV plus pierce" not in fighting
