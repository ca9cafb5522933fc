"""One number, changed once, in a two-chapter book."""

import pytest
from playwright.sync_api import expect

from tests.books import small_book, stock_build
from tests.support import edit, run


@pytest.mark.slow
def test_an_edited_number_fails_nbval_until_refreshed_and_reaches_the_whole_site(tmp_path, serve, new_reader):
    book = small_book(tmp_path)
    (book / "book/index.md").write_text("# Ballistic\n\n| Prize | Yen |\n|---|--:|\n| First | 900 |\n")
    assert stock_build(book).returncode == 0
    assert "may shed up to 25 mph" in (book / "_build/html/book/rules/speed.html").read_text()
    edit(book / "data/speed.yaml", "{up-to: 25}", "{up-to: 31}")
    edit(book / "data/speed.yaml", "{up-to: 45, difficulty: 6}", "{up-to: 45, difficulty: 7}")

    assert stock_build(book).returncode == 0
    notebook = (book / "_build/html/book/rules/speed.ipynb").read_text()
    assert "may shed up to 31 mph" in notebook
    assert "1–31 mph | None" in notebook
    server = serve(book / "_build/html")
    reader = new_reader(server.url)
    braking = reader.open("rules/speed#v=1&braking.speed=40&braking.new-speed=10", "braking")
    braking.says("No check").set("new-speed", 0).says("D7")
    expect(reader.page.get_by_text("may shed up to 31 mph")).to_be_visible()
    expect(reader.page.get_by_role("row", name="1–31 mph None")).to_be_visible()
    reader.visit("index")
    prize = reader.page.get_by_role("cell", name="900")
    expect(prize).to_have_css("border-bottom-width", "1px")
    expect(prize).to_have_css("text-align", "right")

    stale = run("pytest", "--nbval", "book", cwd=book)
    assert stale.returncode == 1
    assert "mismatch 'text/plain'" in stale.stdout
    assert "speed.ipynb: updated" in run("ballistic", "refresh", cwd=book).stdout
    assert run("pytest", "--nbval", "book", cwd=book).returncode == 0
