from table.declarations import FILE, declarations


def test_the_pages_declarations_are_current():
    assert FILE.read_text(encoding="utf-8") == declarations(), "Run: python tests/table/declarations.py"
