import re
from html.parser import HTMLParser

import pytest

from cardrules.playtest.reporting.plots import bins_for, histogram

HOSTILE = "<img src=x onerror=alert(1)></title><script>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("command", ["simulate", "compare"])
def test_the_report_stands_alone_and_keeps_users_text_as_text(command, figures, variant, tmp_path):
    path = variant(f'title: "{HOSTILE}"\nabout: "{HOSTILE}"\nreplace:\n  moves.take.says: "{HOSTILE}"\n')
    sides = [f"{path},head-start=9", path][: 1 + (command == "compare")]
    figures(command, *sides, "--games", 40, "--skill-games", 0, "--report", tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert "svg" in page.tags
    assert not page.tags & {"script", "img", "link"} and not page.attributes & {"src", "href"}
    assert not re.search(r"url\(|@import", page.text)
    assert HOSTILE in page.text
    assert "The first player wins 100 % of games" in page.text
    assert "Skill or luck?" not in page.text


def test_the_report_shows_skill_against_luck(figures, variant, tmp_path):
    path = variant("""moves:
  grab:
    do: |
      move 1 from stock to player's shown
      add 20 to player's score
      end turn
replace:
  endings.all-shown.when: after any move
""")
    found = figures("simulate", path, "--players", 2, "--games", 60, "--report", tmp_path / "report.html")
    hinted, search = found["skill"]
    assert (search["bot"].startswith("search:"), search["against"], search["games"]) == (True, "random", 60)
    assert hinted["win_interval"][0] < 0.5 < search["win_interval"][0]
    text = Page(tmp_path / "report.html").text
    assert re.search(r"Looking ahead \(search:\d+\) wins 1\.\d times as often as luck would", text)
    assert "(hinted) cannot be told from luck" in text


@pytest.mark.parametrize(
    "counts", [{0: 1}, {100: 9}, {5: 1, 6: 3}, {3: 999, 90_000: 1}, dict.fromkeys(range(7, 999, 7), 2)]
)
def test_a_histogram_leaves_no_game_out(counts):
    shares = re.findall(r": ([\d.]+) % of games</title>", histogram(counts, "moves", "games"))
    assert sum(map(float, shares)) == pytest.approx(100, abs=1)
    assert len(bins_for(counts)) <= 31
