"""ipywidgets only logs a fault in a callback, which would leave a wrong answer standing."""

import pytest

from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.panel import Panel
from ballistic.widgets.reader_state import ReaderState


@pytest.mark.parametrize("broken", ["act", "body"])
def test_a_fault_replaces_the_old_answer_and_is_logged(broken, edition, monkeypatch, capsys):
    panel = Panel(open_screen("distance", {"speed": "60"}, ReaderState(edition, MemoryHost())))
    assert "16 in" in panel.frame["html"]
    monkeypatch.setattr(panel.screen, broken, lambda *_: 1 / 0)
    panel._handle_custom_msg({"batch": "7", "events": [["speed", "30"]]}, [])
    assert "hit a fault" in panel.frame["html"] and "16 in" not in panel.frame["html"]
    assert panel.frame["batch"] == "7"
    assert "ZeroDivisionError" in capsys.readouterr().err
