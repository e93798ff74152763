"""The names box of the web page, without a browser: as it works with scripts turned off."""

import html
import io
import re

import pytest

from boardpress import InputError, read_names
from boardpress.names.classes import ClassList
from boardpress.web.app import create_app
from messy_lists import messy_list


@pytest.fixture(scope="module")
def post():
    client = create_app().test_client()

    def post(upload=None, path="/names", **fields):
        fields |= {"names_file": (io.BytesIO(upload), "a.csv")} if upload else {}
        page = client.post(path, data={"ui": "en", **fields}).text
        box = html.unescape(re.search(r"<textarea[^>]*>\n(.*?)</textarea>", page, re.DOTALL)[1])
        error = html.unescape(re.search(r'id="names-error"[^>]*>(.*?)</p>', page)[1])
        return box, error, re.findall(r'name="(\w+)" value="([^"]*)" data-answers', page)

    return post


def test_what_an_upload_puts_into_the_box_reads_as_the_file_does(post):
    asked = 0
    for messy in map(messy_list, range(120)):
        box, error, answers = post(messy.content, lang=messy.lang)
        if error:
            asked += 1
            assert answers
            with pytest.raises(InputError):
                read_names(ClassList(box), lang=messy.lang)
        else:
            assert read_names(ClassList(box), lang=messy.lang).names == messy.pupils
    assert 0 < asked < 40


def test_names_that_would_be_doubted_in_a_plain_list_are_marked(post):
    box, error, _ = post(b"1. Thorbjorn\n2. Kis Anna\n3. Kis Ede\n4. Kis Ida")
    assert not error
    assert read_names(ClassList(box)).names == ["Thorbjorn", "Kis Anna", "Kis Ede", "Kis Ida"]


@pytest.mark.parametrize("path", ["/names", "/tournament?game=nim&show=1"])
@pytest.mark.parametrize(("answer", "last"), [("keep_row", "Nagy Ottó"), ("drop_row", "Sós Ida")])
def test_one_question_follows_another_until_the_box_holds_the_pupils(post, path, answer, last):
    rows = "Kiss Éva;Kis Anna\nPap Ilona;Pap Pál\nSós Edit;Sós Ida\n\n;Nagy Ottó"
    box, _, answers = post(rows.encode(), path)
    assert [value for _, value in answers] == ["A", "B", "A+B"]
    box, error, answers = post(None, path, names=box, column="B")
    assert error == "Is “Nagy Ottó” a pupil?"
    box, error, answers = post(None, path, names=box, **{answer: dict(answers)[answer]})
    assert (box.split("\n")[0], box.split("\n")[-1], error, answers) == ("Kis Anna", last, "", [])


def test_a_file_that_cannot_be_read_is_named(post):
    assert post(b"%PDF-1.4")[1].startswith("a.csv: The class list is not text")
