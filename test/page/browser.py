#!/usr/bin/python3
"""Uses pages in Chromium, as a person would: browser.py [FOLDER], where FOLDER gets screenshots."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import Select, WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
SCREENSHOTS = Path(sys.argv.pop(1)) if len(sys.argv) > 1 else None
SCREENS = {"projector": (1920, 1080, 1), "phone": (390, 780, 2)}
KEYS = r"printf 'S.A.E\n.####\n.a...\n' | gridsolve maze --keys a --moves"


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update "
                     "disable-sync" + " no-sandbox" * (os.geteuid() == 0)).split():
            options.add_argument("--" + flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(self.script("return performance.getEntriesByType('resource').length"), 0)

    def open(self, command, screen="projector", theme="light", motion="reduce"):
        """A page that is asked for less motion starts paused."""
        command = command.replace(" -- ", " --image page.html -- ") if " -- " in command else command + " --image page.html"
        subprocess.run(["bash", "-c", command], cwd=self.folder, env={**os.environ, "SOURCE": str(ROOT)}, stdout=subprocess.DEVNULL)
        width, height, density = SCREENS[screen]
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density, mobile=density > 1)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=density > 1)
        self.devtools("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": theme},
                                                              {"name": "prefers-reduced-motion", "value": motion}])
        self.browser.get((self.folder / "page.html").as_uri())
        self.wait("document.body.dataset.case")

    def devtools(self, method, **arguments):
        return self.browser.execute_cdp_cmd(method, arguments)

    def script(self, text, *arguments):
        """Runs once the page has drawn what it was last asked to."""
        self.browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        return self.browser.execute_script(text, *arguments)

    def wait(self, condition):
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: self.script("return " + condition))

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def text(self, selector):
        return "|".join(self.script("return [...document.querySelectorAll(arguments[0])].map((e) => e.innerText)", selector))

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def point_of(self, cell):
        return self.script("const {board} = player.panes[0], {x, y} = board.canvas.getBoundingClientRect();"
                           "return {x: x + board.middleOf(arguments[0])[0], y: y + board.middleOf(arguments[0])[1]}", cell)

    def mouse(self, kinds, point, **rest):
        for kind in kinds.split():
            self.devtools("Input.dispatchMouseEvent", type="mouse" + kind, button="left", clickCount=1, **point, **rest)

    def touch(self, *frames):
        for kind, points in zip(["Start"] + ["Move"] * (len(frames) - 1) + ["End"], [*frames, []]):
            self.devtools("Input.dispatchTouchEvent", type="touch" + kind, touchPoints=points)

    def cells_in(self, colour, right=0.0, down=0.41, pane=0):
        """The cells that have a colour of the style at that point from their middles, read from the canvas."""
        return self.script("""
            const [name, right, down, pane] = arguments, {board, view} = player.panes[pane];
            const wanted = getComputedStyle(document.body).getPropertyValue('--' + name).trim();
            return [...view.cells.keys()].filter((cell) => {
              const [x, y] = (board.middleOf(cell) || [-1e3, 0]).map((at, axis) => (at + [right, down][axis] * board.scale) * devicePixelRatio);
              const bytes = [...board.pen.getImageData(x, y, 1, 1).data.slice(0, 3)];
              return '#' + bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('') === wanted;
            })""", colour, right, down, pane)

    def test_keys_buttons_and_slider_step_through_the_search_and_the_route(self):
        self.open(r"printf 'S..\n.#.\n..E\n' | gridsolve maze --moves")
        self.assertEqual(self.text(".answer, .status"), "4|Level 0 of 4 · 1 in the frontier · 1 state reached")
        self.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
        self.assertEqual(self.text(".status"), "Level 2 of 4 · 2 in the frontier · 5 states reached")
        self.assertEqual([self.cells_in(name) for name in ("frontier", "wall", "floor")], [[2, 6], [4], [5, 7, 8]])
        self.find("#forward").click()
        self.assertEqual(self.cells_in("frontier"), [5, 7])
        self.find("#back").click()
        self.assertEqual(self.cells_in("frontier"), [2, 6])
        self.press(Keys.END)
        self.assertEqual(self.text(".status"), "Route: move 4 of 4 · 8 states reached")
        self.assertIn(self.cells_in("ink"), ([2, 5], [0, 3]))
        self.find("#slider").click()
        self.assertEqual(self.text(".status"), "Level 4 of 4 · 1 in the frontier · 8 states reached")

    def test_it_plays_and_pauses(self):
        self.open("gridsolve knight e2 e4", motion="no-preference")
        self.wait("document.querySelector('.status').innerText.startsWith('Route: move 2')")
        self.assertEqual(self.text("#play"), "Play")
        self.press(" ")
        self.assertEqual(self.text("#play"), "Pause")
        self.find("#play").click()
        self.assertRegex(self.text(".status, #play"), r"^Level . of 2 .*Play$")

    def test_costs_show_the_queue(self):
        self.open(r"printf '151\n111\n' | gridsolve maze --cost digits")
        self.press(Keys.RIGHT)
        self.assertEqual(self.text(".status"), "Cost 1 of 3 · 2 in the frontier · 2 states reached")
        self.assertEqual([self.cells_in("frontier"), self.cells_in("waiting")], [[3], [1]])

    def test_a_queen_has_rays(self):
        self.open(r"printf 'S..X\nXX.F\n' | gridsolve queen")
        self.assertEqual(self.cells_in("ink", -0.45, 0.09), [])
        self.press(Keys.RIGHT)
        self.assertEqual(self.cells_in("ink", -0.45, 0.09), [1, 2])
        self.assertEqual(self.cells_in("ink", 0.4, 0.18), [2])

    def test_pointing_clicking_and_picking_a_state(self):
        self.open(KEYS)
        self.mouse("Moved", self.point_of(1))
        self.assertEqual(self.text(".tip"), "1,2 · floor\ndistance 1\n1 with keys = none\n7 with keys = a")
        self.mouse("Moved Pressed Released", self.point_of(12))
        self.assertEqual(self.cells_in("frontier", 0.4, 0), [0, 10, 11])
        self.press(Keys.ESCAPE, *[Keys.RIGHT] * 4)
        self.assertEqual(self.cells_in("frontier", 0.4, 0), [10, 12])
        Select(self.find("#filters select")).select_by_visible_text("a")
        self.assertEqual(self.text(".status"), "Level 4 of 10 · 2 in the frontier · 3 states reached")
        self.assertEqual(self.cells_in("floor"), [0, 1, 2, 3, 4, 5, 13, 14])

    def test_levels_and_a_list_of_cases(self):
        self.open("gridsolve solve uva-532 < $SOURCE/data/problems/uva-532/sample.in")
        self.assertEqual(self.text("#cases option"), "case 1: Escaped in 4 minute(s).|case 2: Trapped!")
        self.assertEqual(self.cells_in("wall"), [2, 3, 4, 6, 9, 10])
        Select(self.find("#filters select")).select_by_visible_text("2")
        self.assertEqual(self.cells_in("wall"), [6, 9, 10])
        Select(self.find("#cases")).select_by_index(1)
        self.wait("document.body.dataset.case === '1'")
        self.assertEqual(self.text(".answer"), "Trapped!")

    def test_fire_keeps_step(self):
        self.open(r"printf 'F....S..E\n' | gridsolve maze --fire F --moves")
        self.press(Keys.RIGHT, Keys.RIGHT)
        self.assertEqual([self.cells_in("other"), self.cells_in("frontier")], [[0, 1, 2], [3, 7]])
        self.find("#others input").click()
        self.assertEqual(self.cells_in("other"), [])

    def test_stress_opens_where_the_searches_part(self):
        self.open("gridsolve stress queen -- $SOURCE/docs/wrong.cpp")
        self.assertEqual(self.text("#to-parting, .title, .answer"), "◆ They part at level 2|Right:|2|With the mistake:|3")
        marked = [self.cells_in("ink", 0.25, 0.25, pane) for pane in (0, 1)]
        self.assertTrue(all(6 in cells for cells in marked))
        self.press(Keys.HOME)
        self.find("#to-parting").click()
        self.assertRegex(self.text(".status"), r"^Level 2 of 2 · 5 in .*\|Level 2 of 3 · 4 in ")

    def test_text_stays_text(self):
        markup = "</script><img src=x onerror=alert(1)><!--"
        (self.folder / "p.toml").write_text(f'title = "{markup}"\ninput.case = "{{board}}"\nboard.floor = "<>&"\n'
                                            f'search.to = "last"\noutput.found = "{markup}"\n')
        (self.folder / "<b>a<").mkdir()
        (self.folder / "<b>a</script>").write_text("<>&\n")
        self.open("gridsolve solve p.toml '<b>a</script>' '<b>a</script>'")
        self.assertEqual([self.browser.title, self.text("h1"), self.text(".answer")], [markup] * 3)
        self.assertEqual(self.text("option:first-child").split("|")[0], f"<b>a</script>, case 1: {markup}")
        self.mouse("Moved", self.point_of(1))
        self.assertEqual(self.text(".tip"), "1,2 · floor ‘>’\ndistance 1")

    def test_a_phone_taps_drags_and_pinches(self):
        self.open("gridsolve gen maze --size 16 --walls 0 | gridsolve maze", "phone")
        point = self.point_of(17)
        self.touch([point])
        self.assertEqual(self.text(".tip"), "2,2 · floor\ndistance 2")
        self.touch(*([{**point, "id": 0}, {"x": point["x"] + apart, "y": point["y"], "id": 1}] for apart in (50, 75, 100)))
        self.assertAlmostEqual(self.script("return player.camera.zoom"), 2, 1)
        before = self.point_of(17)
        self.touch(*([{"x": x, "y": 400}] for x in (200, 170, 140)))
        self.assertAlmostEqual(self.point_of(17)["x"], before["x"] - 60, delta=1)

    def test_everything_fits_on_both_screens_in_both_themes(self):
        for name, command in {"keys": KEYS, "stress": "gridsolve stress queen -- $SOURCE/docs/wrong.cpp"}.items():
            for screen, theme in ((screen, theme) for screen in SCREENS for theme in ("light", "dark")):
                self.open(command, screen, theme)
                self.assertEqual(self.script("return [document.body.scrollWidth, document.body.scrollHeight]"), [*SCREENS[screen][:2]])
                self.assertGreater(self.script("return player.panes[0].board.scale"), 28)
                self.assertEqual(self.script("return getComputedStyle(document.body).color") == "rgb(20, 24, 31)", theme == "light")
                self.assertNotEqual(self.cells_in("wall"), [])
                if SCREENSHOTS:
                    self.browser.save_screenshot(str(SCREENSHOTS / f"{name}-{screen}-{theme}.png"))

    def median_frame(self):
        """In milliseconds, with another step to draw in each frame."""
        times = self.browser.execute_async_script("""
            const times = [], frame = (time) => {
              if (times.push(time) > 60) return arguments[0](times);
              player.seek(Math.floor(player.lastStep * times.length / 60));
              requestAnimationFrame(frame);
            };
            requestAnimationFrame(frame);""")
        return statistics.median(after - before for before, after in zip(times, times[1:]))

    def test_a_large_board_plays_zooms_and_pans(self):
        for command in ("gridsolve gen queen --size 1000 --walls 20 | gridsolve queen",
                        "gridsolve gen maze --size 1000 --family labyrinth | gridsolve maze"):
            self.open(command)
            frames = [self.median_frame()]
            middle = self.point_of(500_500)
            for _ in range(2):
                self.mouse("Wheel", middle, deltaX=0, deltaY=-900)
                frames.append(self.median_frame())
            self.assertGreater(self.script("return player.camera.zoom"), 30)
            self.assertAlmostEqual(self.point_of(500_500)["x"], middle["x"], delta=40)
            before = self.point_of(500_500)
            self.mouse("Pressed", middle)
            self.mouse("Moved Released", {**middle, "x": middle["x"] + 100})
            self.assertAlmostEqual(self.point_of(500_500)["x"], before["x"] + 100, delta=1)
            megabytes = (self.folder / "page.html").stat().st_size / 1e6
            print(f"\n{command}: {megabytes:.1f} MB; frames of", *(f"{frame:.0f}" for frame in frames), "ms, from whole to close up")
            self.assertLess(megabytes, 4)
            self.assertLess(max(frames), 100)


if __name__ == "__main__":
    unittest.main()
