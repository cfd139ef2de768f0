import asyncio
import re
import socket
import subprocess
import sys
from pathlib import Path
from unittest.mock import AsyncMock, Mock

import pytest
import requests
from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser
from streamlit import net_util
from streamlit.runtime import Runtime
from streamlit.runtime.memory_session_storage import MemorySessionStorage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.web.server import server_util

from infogain.server import upkeep
from infogain.server.uploads import UploadGate

APP = Path(__file__).parent.parent / "app.py"
# Starts a server and stops it. It is bound to loopback whatever it asks for, and each way out is named and refused.
OFFLINE = """
import pkgutil, socket, sys

def refuse(event, details):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print("Way out:", details)
        raise OSError("There is no network.")

async def stop(server):
    print("Started.")

sys.addaudithook(refuse)
socket.socket.bind = lambda self, address, bind=socket.socket.bind: bind(self, ("127.0.0.1", 0))
pkgutil.resolve_name("uvicorn:Server").main_loop = stop
pkgutil.resolve_name(sys.argv.pop(1))()
"""
# Loads one of Streamlit's modules with a name changed throughout.
RENAMING = """
from importlib.machinery import SourceFileLoader

def get_code(self, name, usual=SourceFileLoader.get_code):
    if name != {module!r}:
        return usual(self, name)
    return compile(self.get_source(name).replace({old!r}, {new!r}), self.path, "exec")

SourceFileLoader.get_code = get_code
"""


def start_offline(folder, *command):
    done = subprocess.run([sys.executable, "-c", OFFLINE, *command], cwd=folder, capture_output=True, text=True)
    assert "Started." in done.stdout, done.stderr
    return done.stdout


@pytest.fixture
def kept_to_itself(monkeypatch):
    for name in ("get_external_ip", "get_internal_ip"):  # So that these are put back afterwards.
        monkeypatch.setattr(net_util, name, getattr(net_util, name))
    monkeypatch.setattr(MultiPartParser, "spool_max_size", MultiPartParser.spool_max_size)
    upkeep.keep_to_itself()


@pytest.mark.parametrize(
    ("module", "old", "new"),
    [
        ("runtime.memory_session_storage", "self._cache", "self._kept"),
        ("runtime.app_session", "self._session_state", "self._own_state"),
        ("runtime.app_session", "_enqueue_forward_msg", "_post"),
        ("runtime.app_session", "client_state", "request"),
        ("cursor", "_advance", "_step"),
        ("net_util", "get_internal_ip", "own_ip"),
    ],
)
def test_a_server_does_not_start_if_a_private_name_has_changed(tmp_path, module, old, new):
    renaming = RENAMING.format(module=f"streamlit.{module}", old=old, new=new)
    command = [sys.executable, "-c", renaming + OFFLINE, "infogain.cli:main"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode and "Started." not in done.stdout
    assert re.search(rf"Streamlit \S+ has no \S*.*{old.removeprefix('self.')}", done.stderr), done.stderr


def test_a_failed_clean_up_is_logged_and_tried_again(monkeypatch, caplog):
    monkeypatch.setattr(upkeep, "TIDY_SECONDS", 0)
    monkeypatch.setattr(upkeep, "LONGEST_UNTIDY", 0)
    monkeypatch.setattr(upkeep, "free_memory", free := Mock(side_effect=[KeyError("gone"), None, SystemExit]))
    with pytest.raises(SystemExit):
        asyncio.run(upkeep._tidy())
    assert free.call_count == 3 and "was not freed" in caplog.text


def test_streamlit_run_on_a_public_address_asks_no_one_for_its_own(tmp_path):
    command = "streamlit.web.cli:main", "run", APP, "--server.address=0.0.0.0", "--server.headless=true"
    printed = start_offline(tmp_path, *command, "--server.port=8600")
    assert "Way out" not in printed and f"http://{socket.gethostname()}:8600/ " in printed
    # It does ask with Streamlit's own welcome, so the mock can tell.
    assert "checkip" in start_offline(tmp_path, *command, "--logger.hideWelcomeMessage=false")


@pytest.mark.parametrize(("typed", "path"), [("ml", "/ml/"), ("/ml/", "/ml/"), ("/a/v1.2", "/a/v1.2/"), ("/", "/")])
def test_a_base_path_is_taken_as_people_type_it(tmp_path, typed, path):
    printed = start_offline(tmp_path, "infogain.cli:main", "--base-path", typed)
    assert "Way out" not in printed and f"http://127.0.0.1:8501{path} " in printed


@pytest.mark.parametrize("typed", ["a b", "https://example.edu/ml", "a//b", "../a", "a/.", "a?b", "{a}", "%41", "é"])
def test_a_bad_base_path_is_refused(run, typed):
    status, _, err = run("--base-path", typed, "--port", 99999)  # So that nothing can be served.
    assert status == 2 and "--base-path takes a path such as /infogain" in err and typed in err


def test_an_unknown_origin_causes_no_outside_request(kept_to_itself, monkeypatch):
    asked = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: asked.append(address))
    monkeypatch.setattr(requests, "get", lambda url, **_: asked.append(url))
    assert not server_util.is_url_from_allowed_origins("http://elsewhere.invalid")
    assert asked == []


def test_a_large_upload_stays_in_memory(kept_to_itself):
    async def body():
        yield b'--x\r\nContent-Disposition: form-data; name="f"; filename="t.csv"\r\n\r\n'
        yield b"1,2\n" * 1_000_000 + b"\r\n--x--\r\n"

    async def receive():
        return await MultiPartParser(Headers({"Content-Type": "multipart/form-data; boundary=x"}), body()).parse()

    upload = asyncio.run(receive())["f"]
    assert upload.size == 4_000_000 and upload.file.name is None


def test_a_departed_session_is_emptied_once_its_time_is_up(monkeypatch):
    storage, early, late = MemorySessionStorage(ttl_seconds=120), Mock(), Mock()
    monkeypatch.setattr(Runtime, "instance", lambda: Mock(_session_mgr=Mock(_session_storage=storage)))
    early.session._session_state, late.session._session_state = {"upload": b"old"}, {"upload": b"new"}
    for now, each in ((0, early), (100, late)):
        storage._cache._timer = lambda now=now: now
        storage.save(each)
    storage._cache._timer = lambda: 150
    upkeep.free_memory()
    assert ("upload" in early.session._session_state, "upload" in late.session._session_state) == (False, True)


def test_a_large_upload_is_turned_away_while_too_many_are_arriving(monkeypatch):
    monkeypatch.setattr(Runtime, "instance", lambda: Mock(uploaded_file_mgr=MemoryUploadedFileManager("")))

    async def crowd():
        done, statuses = asyncio.Event(), []

        async def app(scope, receive, send):
            await done.wait()
            await send({"status": 204})

        async def put(size):
            scope = {"type": "http", "method": "PUT", "headers": [(b"content-length", b"%d" % size)]}
            await gate(scope, AsyncMock(return_value={}), send := AsyncMock())
            statuses.append((size, send.call_args_list[0].args[0]["status"]))

        gate = UploadGate(app)
        puts = asyncio.gather(*map(put, [10**8] * 5 + [10**3]))
        await asyncio.sleep(0)
        done.set()
        await puts
        await put(10**8)
        return statuses

    assert asyncio.run(crowd()) == [(10**8, 503), *[(10**8, 204)] * 4, (10**3, 204), (10**8, 204)]
