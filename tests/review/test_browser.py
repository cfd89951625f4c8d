"""The app in Chromium, operated with keys and the mouse."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from mmuw.datasets.reader import read_dataset
from tests.helpers import list_annotations
from tests.review.scene import BLUE, GREEN, RED, YELLOW, serve_review

BROWSER_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("MMUW_BROWSER") or shutil.which("chromium") or shutil.which("google-chrome")
    if not path:
        pytest.skip("needs chromium on PATH, or its path in MMUW_BROWSER")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=BROWSER_FLAGS)


@pytest.fixture
def open_page(browser):
    """Opens tabs. The test fails if one has a script error, or requests a URL outside the app."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    problems = []

    def open_page(client, fragment=""):
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda request: request.url.startswith(client.url) or problems.append(request.url))
        page.goto(client.url + fragment)
        return page

    yield open_page
    context.close()
    assert problems == []


def press_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def name_species(page, text):
    page.keyboard.press("r")
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def expect_progress(page, text):
    expect(page.locator("#progress-text")).to_contain_text(text)
    expect(page.locator("#save-status")).to_have_text("Saved")


def to_screen(page, x, y):
    script = (
        "([x, y]) => new DOMPoint(x, y).matrixTransform(document.querySelector('.canvas svg').getScreenCTM()).toJSON()"
    )
    point = page.evaluate(script, [x, y])
    return point["x"], point["y"]


def drag_mouse(page, x1, y1, x2, y2):
    """The coordinates are image pixels."""
    page.mouse.move(*to_screen(page, x1, y1))
    page.mouse.down()
    page.mouse.move(*to_screen(page, x2, y2), steps=3)
    page.mouse.up()


def test_tracks_are_named_rejected_and_undone_with_keys(client, open_page):
    page = open_page(client)
    expect(page.locator(".card .thumbnail.loaded")).to_have_count(6)
    expect(page.locator(".preview .clip")).to_have_js_property("naturalWidth", 320)
    # The cards are RED, GREEN and BLUE, each in north and then in south.
    name_species(page, "Dascyllus reticulatus")
    expect_progress(page, "1 of 6")
    name_species(page, "d ret")
    press_keys(page, "2", "a", "x")
    expect_progress(page, "5 of 6")
    assert client.get_max_n() == {"Dascyllus reticulatus": 2}
    assert client.get_max_n(1) == {"Dascyllus reticulatus": 1, "fish": 2}
    press_keys(page, "z")
    expect(page.locator(".card.rejected")).to_have_count(0)
    press_keys(page, "Control+a", "x")
    expect(page.locator(".card.rejected")).to_have_count(6)
    assert client.get_max_n() == {}


def test_a_track_is_split_and_merged_again(client, open_page):
    page = open_page(client)
    expect(page.locator(".filmstrip button")).to_have_count(6)
    press_keys(page, ".", ".", "s")
    expect(page.locator(".card")).to_have_count(7)
    tracks = client.get_json("tracks")["tracks"]
    assert {(0, 2.3), (2.4, 5.9)} <= {(track["start_s"], track["end_s"]) for track in tracks}
    press_keys(page, "Shift+ArrowRight", "m")
    expect_progress(page, "1 of 6")
    assert client.find_track(RED).items() >= {"end_s": 5.9, "status": "accepted", "frame_count": 60}.items()


def test_a_max_n_frame_is_corrected_with_the_mouse_and_confirmed(client, open_page):
    page = open_page(client, "#maxn")
    max_n = page.locator(".species-list [aria-selected=true] b")
    expect(page.locator(".canvas .box")).to_have_count(3)
    press_keys(page, "ArrowRight")
    expect(page.locator(".frame-caption")).to_contain_text("frame 41")
    page.mouse.move(*to_screen(page, 160, 120))
    page.mouse.wheel(0, -60)
    drag_mouse(page, *YELLOW.xyxy)
    expect(max_n).to_have_text("4")
    drag_mouse(page, 120, 80, 130, 110)  # moves GREEN
    drag_mouse(page, 150, 130, 170, 140)  # resizes it at its lower right corner
    page.mouse.click(*to_screen(page, 200, 80))
    name_species(page, "crab")
    page.mouse.click(*to_screen(page, 40, 80))
    press_keys(page, "x", "Enter")
    expect(page.locator(".candidate.confirmed")).to_have_count(1)
    expect(page.locator(".frame-caption")).not_to_contain_text("frame 41")
    frame = client.get_json("transects/0/frames/41")
    assert frame["status"] == "confirmed"
    assert [box["class_name"] for box in frame["boxes"]] == ["fish", "crab", "fish"]
    for box, expected in zip(frame["boxes"], ([110, 90, 170, 140], BLUE.xyxy, YELLOW.xyxy), strict=True):
        assert box["xyxy"] == pytest.approx(expected, abs=1)
    press_keys(page, "c")
    expect(page.locator("tbody tr").first).to_have_text("northfish320:04.10 of 21✓ Confirmed")


def test_enter_leads_through_every_deployment(client, open_page):
    page = open_page(client, "#maxn")
    for _ in range(6):
        expect(page.locator(".toolbar .badge")).to_have_text("Not confirmed")
        caption = page.locator(".frame-caption").text_content()
        press_keys(page, "Enter")
        expect(page.locator("#undo")).to_have_attribute("title", f"confirm {caption.split(' · ')[2]} of {caption[:5]}")
    expect(page.locator("#toast")).to_contain_text("Every MaxN is confirmed")
    assert [row["max_n_confirmed"] for row in client.get_json("counts")["counts"] if row["max_n"]] == [True, True]


def test_markup_in_a_name_stays_text_and_reaches_a_second_tab(client, open_page):
    name = '<img src=x onerror="throw 1"> & 鱼'
    page = open_page(client)
    expect(page.locator(".card")).to_have_count(6)
    client.change_track("rename", GREEN, class_name=name)
    expect(page.locator(".card.accepted .class-label")).to_have_text(name)
    for key, selector in (("f", ".species-list"), ("c", "tbody")):
        press_keys(page, key)
        expect(page.locator(selector)).to_contain_text(name)
    assert page.locator("img[src=x]").count() == 0


def test_a_data_set_is_corrected_with_keys_alone(open_page, scenes, tmp_path):
    directory = shutil.copytree(scenes, tmp_path / "data")
    original_boxes = list_annotations(read_dataset(directory))["scene0"]
    with serve_review(directory) as client:
        page = open_page(client)
        expect(page.locator(".canvas .box")).to_have_count(3)
        press_keys(page, "]", "x", "Escape")
        name_species(page, "octopus")
        press_keys(page, "b", "ArrowRight", "Shift+ArrowDown", "Enter")
        expect_progress(page, "1 of 22")
        expect(page.locator(".frame-caption")).to_contain_text("2 of 22")
        page.close()
    boxes = list_annotations(read_dataset(directory))["scene0"]
    ((name, x1, y1, x2, y2),) = set(boxes) - set(original_boxes)
    assert (name, len(boxes)) == ("octopus", 3)
    assert 80 < (x1 + x2) / 2 < 82 and y2 - y1 > x2 - x1
