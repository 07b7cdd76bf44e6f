"""`explain`, and the files it writes."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from xml.etree import ElementTree

import dungeon_game as dg
import pytest
from truth import CLASSIC


def test_text():
    explanation = dg.explain(CLASSIC, method="memo")
    assert "The knight needs 7 health." in str(explanation)
    assert "The memo has it already" in explanation.text(steps=True)
    assert explanation.text(width=40).count("\n") > explanation.text().count("\n")


def test_a_notebook_gets_the_page_in_a_sandbox_whatever_the_title():
    explanation = dg.explain(CLASSIC, title='"></iframe><img src=x>')
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(explanation._repr_html_())
    assert [tag for tag, _ in tags] == ["script", "iframe"]
    assert tags[1][1]["sandbox"] == "allow-scripts"
    assert tags[1][1]["srcdoc"].startswith(explanation.html())


def test_save(tmp_path):
    explanation = dg.explain(CLASSIC, title="Château")
    names = ["a.HTML", "a.png", "a.svg", "a.txt"]
    for name in names:
        explanation.save(tmp_path / name)
    assert sorted(path.name for path in tmp_path.iterdir()) == names
    assert (tmp_path / "a.HTML").read_bytes() == explanation.html().encode()
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "a.txt").read_text("utf-8").startswith("Château")
    explanation.save(tmp_path / "a.svg", "forward")
    assert "forwards?" in ElementTree.parse(tmp_path / "a.svg").findtext("{*}title")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_save_writes_into_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe.txt")
    with ThreadPoolExecutor() as pool:
        text = pool.submit((tmp_path / "pipe.txt").read_text, "utf-8")
        dg.explain(CLASSIC).save(tmp_path / "pipe.txt")
    assert "needs 7" in text.result() and (tmp_path / "pipe.txt").is_fifo()


def test_refusals_leave_no_file(tmp_path):
    explanation = dg.explain(CLASSIC)
    with pytest.raises(ValueError, match="must end in .html"):
        explanation.save(tmp_path / "a.pdf")
    with pytest.raises(ValueError, match="choose from answer, forward"):
        explanation.save(tmp_path / "a.svg", "back")
    with pytest.raises(ValueError, match="figure chooses a picture"):
        explanation.save(tmp_path / "a.html", "forward")
    with pytest.raises(FileNotFoundError, match="a.svg"):
        explanation.save(tmp_path / "none" / "a.svg")
    (tmp_path / "folder.svg").mkdir()
    with pytest.raises(OSError, match="folder.svg"):
        explanation.save(tmp_path / "folder.svg")
    assert [path.name for path in tmp_path.iterdir()] == ["folder.svg"]
    with pytest.raises(ValueError, match='no method "greedy"'):
        dg.explain(CLASSIC, method="greedy")


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and /dev/fd")
def test_saving_respects_what_the_path_is(tmp_path):
    explanation, log = dg.explain([[-1]]), tmp_path / "log.txt"
    log.write_text("before\n")
    with log.open("a") as stream:
        (tmp_path / "out.txt").symlink_to(f"/dev/fd/{stream.fileno()}")
        explanation.save(tmp_path / "out.txt")
    assert log.read_text() == "before\n" + explanation.text()

    log.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        explanation.save(log)
    assert log.read_text().startswith("before")

    (tmp_path / "link.txt").symlink_to("new.txt")
    explanation.save(tmp_path / "link.txt")
    assert (tmp_path / "new.txt").read_text() == explanation.text()
