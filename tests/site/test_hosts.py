"""Other computers and older browsers, imitated. Every server here binds loopback."""

import errno
import mimetypes
import re
import shutil
import socket
import sys
import threading
import tomllib
from contextlib import closing
from http.client import HTTPConnection
from ipaddress import IPv4Address
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from ballistic.core.errors import InputError
from ballistic.site.bundle import LIBRARIES
from ballistic.site.pdf.printing import find_chromium
from ballistic.site.serving import Server, open_server
from tests.support import ROOT, command

HERE = IPv4Address("127.0.0.1")
# Each is missing from Safari 16.4, Chrome 112 or Firefox 114, and would take a whole rule or script with it.
TOO_NEW = {
    "css": r"light-dark\(|&|@scope|@starting-style|subgrid|\(from |:user-(in)?valid|:dir\(|\dr?lh\b|\bround\(",
    "js": r"checkVisibility|withResolvers|groupBy|fromAsync|URL\.(canParse|parse)|AbortSignal\.any|\.aria[A-Z]"
    r"|\.(union|intersection|difference)\(|requestIdleCallback\(|setHTMLUnsafe|Promise\.try|RegExp\.escape",
}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_styles_and_scripts_use_nothing_too_new(kind):
    folders = "widgets/web", "site/web", "site/theme"
    files = [path for folder in folders for path in (ROOT / "ballistic" / folder).glob(f"*.{kind}")]
    code = {path.name: re.sub(r"(?s:/\*.*?\*/)|// .*", "", path.read_text()) for path in files}
    assert code
    assert {name: found[0] for name, text in code.items() if (found := re.search(TOO_NEW[kind], text))} == {}


def test_the_package_pins_each_library_in_the_bundle_to_the_tested_version():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    tested = (ROOT / "constraints.txt").read_text().lower().splitlines()
    pins = {pin for pin in tested if pin.partition("==")[0] in LIBRARIES.values()}
    assert len(pins) == len(LIBRARIES)
    assert pins <= set(needs)


def test_the_server_ignores_the_registry_and_sends_the_not_found_page(tmp_path, monkeypatch):
    mimetypes.init()
    for suffix in ".js", ".css", ".wasm":
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
        (tmp_path / f"a{suffix}").touch()
    (tmp_path / "404.html").write_text("No such page")
    with open_server(tmp_path, HERE, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()

        def get(path):
            with closing(HTTPConnection(*server.server_address)) as connection:
                connection.request("GET", path)
                reply = connection.getresponse()
                return reply.status, reply.headers.get_content_type(), reply.headers["Cache-Control"], reply.read()

        types = [get(path)[1] for path in ("/a.js", "/a.css", "/a.wasm")]
        missing = get("/_static/live-0/gone.js")
        server.shutdown()
    assert types == ["text/javascript", "text/css", "application/wasm"]
    assert missing == (404, "text/html", "no-store", b"No such page")


def test_a_busy_port_is_noticed_on_windows(tmp_path, monkeypatch):
    # There, SO_REUSEADDR lets two servers share a port, as SO_REUSEPORT does here.
    monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other, monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        with pytest.raises(InputError, match="is in use"):
            open_server(tmp_path, HERE, other.getsockname()[1])


def test_serving_on_every_network_prints_the_addresses_that_a_phone_can_use(monkeypatch):
    cards = {"lo": "127.0.0.1", "wifi": "192.168.1.20", "unplugged": "10.0.0.2", "unassigned": "169.254.3.4"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=own)] for name, own in cards.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: {name: Mock(isup=name != "unplugged") for name in cards})
    everywhere = SimpleNamespace(socket=SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000)))
    assert Server.urls(everywhere) == ["http://192.168.1.20:8000/"]


def test_serve_binds_loopback_unless_told_and_refuses_another_computers_address(monkeypatch):
    server = Mock(side_effect=OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address"))
    monkeypatch.setattr("ballistic.site.serving.Server", server)
    monkeypatch.setattr("signal.signal", Mock())
    command("serve", ROOT)
    refused = command("serve", ROOT, "--host", "192.0.2.7")
    assert [call.args[0][0] for call in server.call_args_list] == ["127.0.0.1", "192.0.2.7"]
    assert (refused.status, "192.0.2.7 is not this computer's address" in refused.err) == (2, True)


@pytest.mark.parametrize(
    ("variable", "program"),
    [
        ("HOME", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
        ("PROGRAMFILES(X86)", "Microsoft/Edge/Application/msedge.exe"),
        ("LOCALAPPDATA", "Google/Chrome/Application/chrome.exe"),
    ],
)
def test_a_browser_is_found_where_macos_and_windows_install_it(tmp_path, monkeypatch, variable, program):
    installed = tmp_path / program
    installed.parent.mkdir(parents=True)
    installed.touch(0o755)
    monkeypatch.setenv(variable, str(tmp_path))
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: name.startswith(str(tmp_path)) and which(name))
    assert find_chromium(None) == str(installed)
