"""The studio never loses or overwrites work, and touches only its folder."""

import codecs
import http.client
import json
from base64 import b64encode

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from studio.rig import FIVES, Refused, studio_command


def test_a_text_is_saved_only_over_the_version_that_it_was_made_from(page):
    page.write("a.yaml", "first")
    mine, stamps = page("folder.read", name="a.yaml"), page("folder.look")
    (page.root / "a.yaml").write_text("from another editor")
    assert page("folder.look") != stamps
    clash = page("folder.write", name="a.yaml", text="mine", version=mine["version"])
    assert clash["theirs"]["text"] == (page.root / "a.yaml").read_text() == "from another editor"
    assert "theirs" in page("folder.write", name="a.yaml", text="as if new", version=None)
    (page.root / "a.yaml").unlink()
    assert page("folder.write", name="a.yaml", text="mine", version=mine["version"])["theirs"]["text"] is None
    assert not (page.root / "a.yaml").exists()


@pytest.mark.parametrize(
    "mark, encoding", [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
)
def test_a_file_keeps_its_encoding_line_ends_and_mode(page, mark, encoding):
    path = page.root / "a.yaml"
    path.write_bytes(mark + "a: é\r\nb: 1\r\n".encode(encoding))
    path.chmod(0o640)
    page.write("a.yaml", page("folder.read", name="a.yaml")["text"].replace("1", "🔥"))
    assert path.read_bytes() == mark + "a: é\r\nb: 🔥\r\n".encode(encoding)
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "encoding, rows",
    [
        ("cp1250", "Żuraw,3,Głośno krzyczy nad łąką\r\nGęś,2,Żółty dziób i śnieżne pióra"),
        ("cp1256", "الغراب,3,يطير فوق الحقول في الصباح\r\nالبومة,2,تصطاد في الليل"),
        ("mac-roman", "Héron,3,Il pêche à côté de l'étang\r\nÉpervier,2,Très rapide en été"),
        ("cp932", "からす,3,朝に畑の上を飛びます\r\nふくろう,2,夜に狩りをします"),
    ],
)
def test_a_list_in_an_old_encoding_is_not_written_until_it_is_converted(page, encoding, rows):
    old = f"name,copies,text\r\n{rows}\r\n".encode(encoding)
    (path := page.root / "a.csv").write_bytes(old)
    read = page("folder.read", name="a.csv")
    with pytest.raises(Refused, match="old encoding"):
        page.write("a.csv", read["text"].replace("3", "4"))
    assert read["guessed"] and not read["writable"] and path.read_bytes() == old
    page("folder.convert", name="a.csv")
    page.write("a.csv", read["text"].replace("3", "4"))
    assert path.read_bytes() == old.decode(encoding).replace("3", "4").encode("utf-8-sig")
    assert old in [each.read_bytes() for each in page.root.glob(".cardrules-versions/a.csv/*")]


def test_no_number_of_saves_from_another_editor_pushes_out_what_was_typed(page):
    page.write("a.yaml", "first")
    page.write("a.yaml", "first\ntyped here")
    for number in range(40):
        (page.root / "a.yaml").write_text(f"first\n# {number}")
        assert bool(page("folder.read", name="a.yaml")["undone"]) == (number == 0)
    (typed,) = [each["time"] for each in page("folder.earlier", name="a.yaml") if each["why"] == "typed"]
    found = page("folder.compared", name="a.yaml", time=typed, now="first\n# 39")
    assert found == {"text": "first\ntyped here", "lines": [["", "first"], ["-", "# 39"], ["+", "typed here"]]}


def test_a_renamed_game_takes_its_scenarios_along_and_its_variants_follow(page):
    page.write("a.yaml", "")
    page.write("a.yaml", FIVES)
    page.write("a.scenarios.yaml", "format: 1\nscenarios-for: a.yaml\n")
    page.write("child.yaml", "format: 1\nextends: a  # mine\n")
    with pytest.raises(Refused, match=r"another child\.yaml"):
        page("variants.rename", name="a.yaml", to="child")
    page("variants.rename", name="a.yaml", to="b")
    assert {name: (page.root / name).read_text() for name in page("folder.look")} == {
        "b.yaml": FIVES,
        "b.scenarios.yaml": "format: 1\nscenarios-for: b.yaml\n",
        "child.yaml": "format: 1\nextends: b.yaml  # mine\n",
    }
    assert page("folder.earlier", name="b.yaml") and page("folder.deleted") == []


def test_what_cannot_be_saved_says_why_and_leaves_the_file_whole(page):
    page.write("a.yaml", "old")
    with pytest.raises(Refused, match="at most 200,000 bytes"):
        page.write("a.yaml", "x" * 200_001)
    (page.root / "a.yaml").chmod(0o444)
    with pytest.raises(Refused, match="read-only"):
        page.write("a.yaml", "new")
    assert not page("folder.upload", name="a.yaml", data=b64encode(b"other").decode())
    assert (page.root / "a.yaml").read_text() == "old"


@pytest.mark.parametrize(
    "name",
    ["../out.yaml", "{top}/out.yaml", "link.yaml", "door/out.yaml", ".hidden/a.yaml", "a.py", "..\\out.yaml", ""],
)
def test_only_rule_files_card_lists_and_pictures_of_the_folder_are_touched(page, tmp_path, name):
    (tmp_path / "out.yaml").write_text("private")
    (page.root / "link.yaml").symlink_to(tmp_path / "out.yaml")
    (page.root / "door").symlink_to(tmp_path)
    name = name.format(top=tmp_path)
    for call, more in [
        ("read", {}),
        ("write", {"text": "", "version": None}),
        ("upload", {"data": "", "replace": True}),
    ]:
        with pytest.raises(Refused, match="of this folder"):
            page(f"folder.{call}", name=name, **more)
    assert page("folder.look") == {}
    assert (tmp_path / "out.yaml").read_text() == "private"


def test_bundled_files_and_a_parent_elsewhere_are_shown_but_never_written(page, tmp_path):
    (tmp_path / "parent.yaml").write_text(FIVES)
    assert page.check("a.yaml", "format: 1\nextends: ../parent.yaml\n")["sound"]
    for name in ("../parent.yaml", "cardrules:uno.yaml"):
        read = page("folder.read", name=name)
        assert "triggers:" in read["text"] and not read["writable"]
        with pytest.raises(Refused):
            page("folder.write", name=name, text="", version=read["version"])


def test_a_call_that_is_not_offered_is_refused(page):
    with pytest.raises(Refused, match="not understood"):
        page("folder.put", name="a.yaml", data="")


def test_the_server_answers_only_its_own_pages_on_this_machine(tmp_path):
    (tmp_path / "fives.yaml").write_text(FIVES)
    (tmp_path / "json.py").write_text("raise SystemExit('a file of the folder was imported')")
    (tmp_path / "elsewhere").mkdir()
    with studio_command(tmp_path / "elsewhere", "../fives.yaml") as address:
        assert address.startswith("http://127.0.0.1:")
        host = address.split("/")[2]

        def ask(path, method="GET", **headers):
            link = http.client.HTTPConnection(host, timeout=60)
            link.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
            return link.getresponse()

        assert "frame-ancestors 'none'" in ask("/studio/index.html").headers["content-security-policy"]
        for headers in (
            {"host": "cards.example"},
            {"origin": "http://cards.example"},
            {"x_forwarded_for": "192.0.2.1"},
        ):
            assert ask("/studio/index.html", **headers).status == 403
        assert ask("/studio/..%2Fserver.py").status == 404
        assert ask("/api/playtest?name=../fives.yaml&games=1&players=0", "POST").status == 400
        with pytest.raises(InvalidStatus):
            connect(f"ws://{host}/api/socket", origin="http://cards.example", proxy=None)
        with connect(f"ws://{host}/api/socket", origin=f"http://{host}", proxy=None) as socket:
            socket.send("not JSON")
            assert "error" in json.loads(socket.recv())
            socket.send(json.dumps({"id": 1, "call": "studio.welcome", "args": {}}))
            assert json.loads(socket.recv())["result"] == {"folder": str(tmp_path.resolve()), "first": "fives.yaml"}
        *_, last = ask("/api/playtest?name=fives.yaml&games=2&players=2", "POST").read().splitlines()
        assert "<title>Playtest: Fives" in json.loads(last)["report"]
