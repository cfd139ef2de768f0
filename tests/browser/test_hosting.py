"""The manual's own nginx recipe, with the app behind it and a course site beside it. Every name leads to loopback."""

import os
import re
import shlex
import shutil
import ssl
import subprocess
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPSConnection
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from acting import arrive, button, go, lead, main, picture, press, upload
from playwright.sync_api import expect

from benchmarks.driving import CHROMIUM, await_port, free_port, serving, settle
from infogain.reading.limits import MOST_BYTES, SMALL_UPLOAD
from infogain.server.uploads import MOST_ARRIVING
from infogain.teaching.chapter import PAGES

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
RECIPE, IFRAME = (re.search(rf"(?s)```{kind}\n(.*?)```", MANUAL)[1] for kind in ("nginx", "html"))
COPIES = re.search(r"(?s)# Above the server block:(.*?)# In the location.*?:(.*?)```", MANUAL)
OPTIONS = shlex.split(re.search(r"(?m)^infogain (--base-path .*)", MANUAL)[1])
RELAXED = dict(re.findall(r"(STREAMLIT_\w+)=(\w+)", MANUAL))
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SAME_SITE, OTHER_SITE = "courses.example.test", "elsewhere.test"
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=example.test -keyout site.key -out site.crt"


@contextmanager
def proxied(folder, copies=1):
    """Gives the app's address. The course site serves the folder, on the same port under its own names."""
    if not NGINX:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no nginx")
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with ExitStack() as servers:
        apps = [urlsplit(servers.enter_context(serving(options=OPTIONS))[0]).netloc for _ in range(copies)]
        recipe = RECIPE if copies == 1 else COPIES[1] + re.sub(r"proxy_pass .*", COPIES[2], RECIPE)
        port = free_port()
        ours = {"listen 443": f"listen 127.0.0.1:{port}"} | {f"127.0.0.1:{8501 + i}": at for i, at in enumerate(apps)}
        for theirs, own in (ours | {"/etc/ssl/example.edu": "site", "example.edu": "example.test"}).items():
            assert theirs in recipe
            recipe = recipe.replace(theirs, own)
        temporary = "".join(f"{kind}_temp_path spool;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; error_log error.log warn; events {{}}
            http {{
                log_format copy $upstream_addr; access_log copies.log copy; {temporary}
                {recipe}
                server {{
                    listen 127.0.0.1:{port} ssl; server_name {SAME_SITE} {OTHER_SITE}; root .; access_log off;
                    ssl_certificate site.crt; ssl_certificate_key site.key;
                }}
            }}""")
        with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as nginx:
            try:
                await_port(port, nginx)
                yield f"https://example.test:{port}/infogain"
            finally:
                nginx.kill()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def app(folder):
    with proxied(folder) as address:
        yield address


@pytest.fixture(scope="module")
def resolving(browser):
    rules = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND"
    with browser.browser_type.launch(executable_path=CHROMIUM, args=[rules]) as resolving:
        yield resolving


@pytest.fixture
def page(resolving):
    """Afterwards, no script may have failed, and no request may have left the sub-path or the course site."""
    faults, allowed = [], rf"data:|blob:|https://(example\.test:\d+/infogain|{SAME_SITE}|{OTHER_SITE})"
    with resolving.new_context(ignore_https_errors=True) as context:
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("request", lambda request: re.match(allowed, request.url) or faults.append(request.url))
        yield context.new_page()
    assert faults == []


def embed(page, app, folder, links, host=OTHER_SITE, width=1000):
    """Opens a course page that has the manual's iframe for each link."""
    frames = [re.sub(r'src=".*?"', f'src="{app}/{link}&embed=true"', IFRAME) for link in links]
    (folder / "index.html").write_text(f"<!doctype html><body style='margin: 0'>{''.join(frames)}")
    page.set_viewport_size({"width": width, "height": 620 * len(links)})
    page.goto(f"https://{host}:{urlsplit(app).port}/")
    return settled_frames(page)


def settled_frames(page):
    frames = [element.content_frame() for element in page.query_selector_all("iframe")]
    for frame in frames:
        frame.wait_for_selector(".st-key-body")
        settle(frame)
    return frames


def reload(frame):
    with frame.expect_navigation():
        frame.evaluate("location.reload()")
    frame.wait_for_selector(".st-key-body")
    settle(frame)


def slider(frame, key):
    return frame.locator(f".st-key-{key} input[type=range]")


def test_a_deep_link_the_menu_and_a_reload_work_under_the_sub_path(page, app):
    scripts = []
    page.on("response", lambda r: "/static/js/" in r.url and scripts.append(r.headers.get("content-encoding")))
    arrive(page, f"{app}/split?l0=4&l1=0&r0=0&r1=4")
    expect(lead(page)).to_contain_text("1.000")
    assert set(scripts) == {"gzip"}
    for name, path in (("Tree", r"/tree\?.+"), ("Start", "/?"), ("Split", r"/split\?l0=4&l1=0&r0=0&r1=4")):
        go(page, name)
        expect(page).to_have_url(re.compile(f"^{app}{path}$"))
        arrive(page)
        expect(page.get_by_role("link", name=name, exact=True)).to_have_attribute("aria-current", "page")
    expect(lead(page)).to_contain_text("1.000")


@pytest.mark.parametrize("link", ["?lecture=1", "/?lecture=1"])
def test_the_lecture_runs_under_the_sub_path(page, app, link):
    arrive(page, app + link)
    press(page, "Next")
    expect(page).to_have_url(re.compile(rf"^{app}/?\?lecture=(2|1&stage=1)$"))


def test_a_slash_after_a_page_keeps_https(page, app):
    arrive(page, f"{app}/entropy/?p=0.5")
    expect(page).to_have_url(f"{app}/entropy?p=0.5")


def test_a_link_over_the_default_limit_of_nginx_opens(page, app):
    arrive(page, f"{app}/entropy?p=0.5&unused={'x' * 30_000}")
    expect(page.locator(".sum")).to_contain_text("1.000 bits")


@pytest.mark.parametrize("copies", [1, 100_000])
def test_an_upload_and_a_download_pass_through_nginx_and_not_its_disk(page, app, folder, tmp_path, copies):
    (tmp_path / "own.csv").write_text("sky,label\n" + "sunny,yes\nrainy,no\n" * 2 * copies)
    arrive(page, f"{app}/scoreboard")
    upload(page, tmp_path / "own.csv")
    arrive(page)
    expect(lead(page)).to_contain_text("sky wins with a gain of 1.000")
    with page.expect_download() as download:
        button(page, "Download as CSV").click()
    assert "sky" in download.value.path().read_text(encoding="utf-8")
    assert "temporary file" not in (folder / "error.log").read_text()


def test_the_upload_gate_holds_behind_nginx(page, app):
    arrive(page, f"{app}/scoreboard")
    with page.expect_request(lambda request: request.method == "PUT") as sent:
        upload(page, "xor.csv")
    address = urlsplit(sent.value.url)
    headers = {name: sent.value.header_value(name) for name in ("cookie", "x-xsrftoken", "content-type")}

    def begin_upload(size, body=b""):
        connection = HTTPSConnection("127.0.0.1", address.port, context=ssl._create_unverified_context())
        connection.request("PUT", address.path, body, headers | {"content-length": size})
        return others.enter_context(closing(connection))

    with ExitStack() as others:
        for _ in range(MOST_ARRIVING // MOST_BYTES):
            begin_upload(MOST_BYTES)
        large = b"1" * (SMALL_UPLOAD + 1)
        assert any(begin_upload(len(large), large).getresponse().status == 503 for _ in range(20))
        page.locator("input[type=file]").set_input_files({"name": "t.csv", "mimeType": "text/csv", "buffer": large})
        expect(main(page)).to_contain_text("The server is busy with other large files.")


@pytest.mark.parametrize("width", [360, 800])
def test_an_embedded_page_shows_only_its_calculator(page, app, folder, width):
    extras = "h1, summary, [data-testid$=NavLink], .st-key-projector, .st-key-guide, .st-key-learn, .st-key-to_table"
    for name in PAGES:
        (frame,) = embed(page, app, folder, [f"{name}?explain=true"], SAME_SITE, width)
        expect(lead(frame)).to_be_visible()
        expect(frame.locator(extras).locator("visible=true")).to_have_count(0)
        expect(frame.locator("[data-testid=stException], .stAlert")).to_have_count(0)
        assert main(frame).evaluate("main => main.scrollWidth <= main.clientWidth"), name


@pytest.mark.parametrize("width", [360, 700, 850, 1000])
def test_the_bars_are_in_the_frame_with_their_sliders(page, app, folder, width):
    (frame,) = embed(page, app, folder, ["split?"], width=width)
    for key in ("sliders", "chart_bars"):
        expect(frame.locator(f".st-key-{key}")).to_be_in_viewport(ratio=0.99)


def test_an_embedded_page_keeps_its_notes(page, app, folder, tmp_path):
    rows = "Sun,NA,?,yes\nsun,1,x,yes\nrain,2,y,no\nRain,N/A,x,no\nrain,1,y,\n"
    (tmp_path / "untidy.csv").write_text("A survey\n\nsky,n,kind,label\n" + rows * 2)
    (frame,) = embed(page, app, folder, ["scoreboard?"], SAME_SITE)
    upload(frame, tmp_path / "untidy.csv")
    expect(frame.locator("summary")).to_contain_text("Notes:")


def test_an_embedded_picture_takes_the_room_of_the_title(page, app, folder):
    (frame,) = embed(page, app, folder, ["questions?"])
    embedded = picture(frame, "tiles").bounding_box()["height"]
    page.set_viewport_size({"width": 1000, "height": 600})
    arrive(page, f"{app}/questions")
    assert embedded > picture(page, "tiles").bounding_box()["height"] + 40


@pytest.mark.parametrize("host", [SAME_SITE, OTHER_SITE])
def test_two_iframes_keep_their_own_state_and_stay_embedded(page, app, folder, host):
    first, second = embed(page, app, folder, ["split?l0=1&l1=4&r0=3&r1=1", "split?l0=5&l1=4&r0=3&r1=1"], host)
    for frame, value in ((first, 2), (second, 6)):
        slider(frame, "l0").press("ArrowRight")
        frame.wait_for_url(re.compile(f"l0={value}"))
    for frame, value in ((first, "2"), (second, "6")):
        reload(frame)
        expect(slider(frame, "l0")).to_have_value(value)
        expect(frame.locator("h1")).to_have_count(0)
    assert page.evaluate("history.length") == 2  # The empty tab, and the course page.
    page.reload()
    assert [slider(frame, "l0").input_value() for frame in settled_frames(page)] == ["1", "5"]


def test_an_upload_works_on_the_same_site_and_stays_in_its_own_iframe(page, app, folder):
    first, second = embed(page, app, folder, ["scoreboard?example=poll", "tree?example=tennis"], SAME_SITE)
    upload(first, "xor.csv")
    press(second, "Next split")
    for frame in (second, first):
        reload(frame)
    expect(button(first, "Forget your file")).to_be_visible()
    expect(main(second)).to_contain_text("Split 2 of 3")


def test_another_site_gets_a_link_in_place_of_an_uploader_that_would_fail(page, app, folder):
    (frame,) = embed(page, app, folder, ["tree?example=tennis"])
    expect(frame.locator("[data-testid=stFileUploaderDropzone]")).to_be_hidden()
    press(frame, "Next split")
    frame.wait_for_url(re.compile("step=2"))
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Upload in a new tab").click()
    expect(opened.value).to_have_url(f"{app}/tree?example=tennis&step=2")
    settle(opened.value)
    upload(opened.value, "xor.csv")
    expect(button(opened.value, "Forget your file")).to_be_visible()
    # The reason for the link. If Streamlit ever takes this upload, the link can go.
    with page.expect_response(lambda response: response.request.method == "PUT") as answer:
        frame.locator("input[type=file]").set_input_files({"name": "t.csv", "mimeType": "text/csv", "buffer": b"a,b"})
    assert answer.value.status == 403


def test_a_picture_can_be_downloaded_on_another_site(page, app, folder):
    (frame,) = embed(page, app, folder, ["entropy?p=0.5"])
    with page.expect_download() as download:
        button(frame, "Download this chart as SVG").click()
    assert download.value.suggested_filename == "infogain-entropy.svg"


def test_the_manuals_settings_let_another_site_upload(page, tmp_path, monkeypatch):
    for name, value in RELAXED.items():
        monkeypatch.setenv(name, value)
    with proxied(tmp_path) as app:
        (frame,) = embed(page, app, tmp_path, ["scoreboard?"])
        expect(frame.locator("[data-testid=stFileUploaderDropzone]")).to_be_visible()
        upload(frame, "xor.csv")
        expect(button(frame, "Forget your file")).to_be_visible()


def test_two_copies_share_the_students_and_each_keeps_its_own(page, tmp_path):
    def reached():
        copies = set((tmp_path / "copies.log").read_text().split()) - {"-"}  # A request that was given up.
        (tmp_path / "copies.log").write_text("")
        return copies

    with proxied(tmp_path, copies=2) as app:
        (frame,) = embed(page, app, tmp_path, ["entropy?p=0.5"])
        with page.expect_download() as download:
            button(frame, "Download this chart as SVG").click()
        assert "<svg" in download.value.path().read_text(encoding="utf-8")
        (cookieless,) = reached()
        for _ in range(30):  # Until this browser is sent to the other copy.
            page.context.clear_cookies()
            page.goto(f"{app}/_stcore/health")
            page.reload()
            if reached() != {cookieless}:
                break
        arrive(page, f"{app}/scoreboard")
        upload(page, "xor.csv")
        arrive(page)
        with page.expect_download() as download:
            button(page, "Download as CSV").click()
        assert len(download.value.path().read_text(encoding="utf-8").splitlines()) > 2
        (its_copy,) = reached()
        assert its_copy != cookieless

        port = f"--port={its_copy.rpartition(':')[2]}"
        (own,) = (child for child in psutil.Process().children() if port in child.cmdline())
        own.kill()
        page.goto("about:blank")
        assert [page.goto(f"{app}/split").status for _ in range(3)] == [502] * 3
