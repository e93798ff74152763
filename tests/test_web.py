import html
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import urlopen

import pytest

import boardpress
from reading import IDS, LANGS

SOME_QUICK = [id if n % 8 == 0 else pytest.param(id, marks=pytest.mark.slow) for n, id in enumerate(IDS)]


def error_beside(response, field):
    return html.unescape(re.search(f'id="{field}-error"[^>]*>(.*?)</p>', response.text, re.S)[1])


@pytest.mark.parametrize(
    ("header", "query", "lang"),
    [("", "", "hu"), ("de-AT,en;q=0.5", "", "de"), ("fr", "", "en"), ("de", "?lang=hu", "hu")],
)
def test_the_interface_follows_the_browser_at_first(client, header, query, lang):
    assert f'<html lang="{lang}">' in client.get(f"/{query}", headers={"Accept-Language": header}).text


@pytest.mark.parametrize("id", SOME_QUICK)
def test_every_game_has_its_page(client, id):
    lang = LANGS[len(id) % 3]
    for path in (f"/game/{id}", f"/game/{id}/picture.svg"):
        assert client.get(f"{path}?lang={lang}").status_code == 200


@pytest.mark.parametrize(
    ("path", "args"),
    [
        (
            "/game/reversi/sheet.pdf?lang=de&paper=a3&piece=2,5cm&mono=1",
            "sheet reversi --lang de --paper a3 --piece 25 --mono -o f.pdf",
        ),
        ("/board/star/page-1.svg?lang=en&size=3", "board star --size 3 --lang en -o f.svg"),
        ("/game/seth/laser.svg?lang=hu&piece=16&holes=1", "laser seth --piece 16 --holes -o f.svg"),
        ("/board/surakarta/laser.dxf?lang=hu", "laser surakarta --blank -o f.dxf"),
        ("/game/reversi/puzzles.pdf?lang=hu&seed=4&count=1", "puzzles reversi --seed 4 --count 1 -o f.pdf"),
        (
            "/pack.pdf?game=seth&game=lahti&pupils=9&title=4.a&lang=hu",
            "pack seth lahti --pupils 9 --title 4.a -o f.pdf",
        ),
    ],
)
def test_the_same_choices_give_the_same_bytes(client, cli, path, args):
    cli(*args.split())
    assert client.get(path).data == Path(args.split()[-1]).read_bytes()


@pytest.mark.parametrize(
    ("path", "field", "part", "kept"),
    [
        ("/?age=old", "age", "whole number", "old"),
        ("/game/reversi?piece=999", "piece", "5 to 150", "999"),
        ("/game/halma-16/sheet.pdf?piece=150", "piece", "64", "150"),
        ("/game/reversi/page-1.svg?paper=a9", "paper", "not a possible", "a9"),
        ("/game/reversi/puzzles.pdf?seed=x1", "seed", "whole number", "x1"),
        ("/board/star?size=5000", "size", "1 to 12", "5000"),
        ("/pack.pdf?game=seth&pupils=5000&title=4.b", "pupils", "1000", "4.b"),
        ("/pack.pdf?game=halma-16&pupils=1000&piece=31", "pupils", "2000", "1000"),
        ("/pack.pdf?game=seth&puzzles=500", "puzzles", "0 to 200", "500"),
        ("/game/reversi/laser.zip?kerf=wide", "kerf", "“Kerf” must be", "wide"),
        ("/game/reversi/puzzles.pdf?task=jump", "task", "no such puzzles", "jump"),
        ("/game/reversi/sheet.pdf?piece=20&piece=30", "piece", "several", "20"),
        ("/tournament.pdf?game=seth&rounds=2", "pupils", "class list", "2"),
        ("/pack.pdf?game=seth&title=中", "title", "U+4E2D", "中"),
        ("/pack.pdf?title=4.b", "game", "Tick", "4.b"),
    ],
)
def test_a_bad_value_gets_a_message_beside_its_field(client, path, field, part, kept):
    response = client.get(f"{path}&ui=en")
    assert 400 <= response.status_code < 500
    assert part in error_beside(response, field)
    assert f'value="{kept}"' in response.text or f"selected>{kept}<" in response.text


def test_no_file_is_ever_read(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("own.toml").write_text('base = "seth"\ntitle = "Private"')
    responses = [
        client.get(path) for path in ("/game/own.toml", "/pack.pdf?game=own.toml", "/editor?base=own.toml")
    ]
    responses.append(client.post("/editor/sheet.pdf", data={"text": 'base = "own.toml"'}))
    assert [response.status_code for response in responses] == [404, 400, 400, 400]
    assert not any("Private" in response.text for response in responses)


@pytest.mark.slow
def test_twenty_downloads_at_once(address):
    jobs = [(id, LANGS[n % 3]) for n, id in enumerate(IDS[:20])]

    def fetch(job):
        with urlopen("{}/game/{}/sheet.pdf?lang={}".format(address, *job), timeout=120) as response:
            return response.read()

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(fetch, jobs)) == [
            boardpress.make_sheet(id, lang=lang).pdf() for id, lang in jobs
        ]


@pytest.mark.slow
def test_a_port_in_use_is_a_clear_error(address, cli):
    assert "--port" in cli("serve", "--port", address.rpartition(":")[2], status=2).stderr
