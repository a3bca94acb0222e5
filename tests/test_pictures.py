import io
import struct
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from matplotlib.image import imread

from fulldeck import ArgumentError, Card, Hand, Table, packs, poker


def tags(svg):
    return {element.tag.partition("}")[2] for element in ElementTree.fromstring(svg).iter()}


def test_every_card_is_its_own_picture_of_plain_shapes():
    pictures = [card.svg() for card in packs.standard(jokers=2)]
    assert len({picture.partition("</title>")[2] for picture in pictures}) == 54
    assert set().union(*map(tags, pictures)) == {"svg", "g", "title", "rect", "path", "circle"}


def test_a_back_tells_nothing():
    assert Card("As").svg(face_down=True) == Card("Xr").svg(face_down=True)
    assert Hand("As Kd").svg(face_down=True) == Hand("2c 3c").svg(face_down=True)


def test_tables_and_showdowns_are_pictures_whose_words_stay_text():
    table = Table(shuffled=False)
    table.draw("<script>\x1b")
    assert "script" not in tags(table._repr_svg_())
    assert "Ace of Hearts" in table._repr_svg_()
    result = poker.showdown(["Ah Kd", "Qc Qs"], "2c 7d Kh 9s 4h")
    assert "Hand 1 wins: Pair of kings" in "".join(
        ElementTree.fromstring(result._repr_svg_()).itertext()
    )


def png_size(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


@pytest.mark.parametrize(
    ("cards", "width", "size"),
    [
        (Card("As"), None, (100, 140)),
        (Card("Kh"), 300, (300, 420)),
        (Card("Xr"), 71, (71, 99)),
        (Hand("As Kd"), None, (206, 140)),
        (Hand("As Kd"), 103, (103, 70)),
        (Hand(packs.STANDARD), 686, (686, 289)),
        (Hand(packs.STANDARD), 1, (1, 1)),
        (Hand(), None, (1, 1)),
    ],
)
def test_the_width_is_that_of_the_whole_picture(cards, width, size):
    svg = ElementTree.fromstring(cards.svg(width=width))
    assert (int(svg.get("width")), int(svg.get("height"))) == size
    assert png_size(cards.png(width=width)) == size


def test_a_png_shows_the_card_at_its_full_size():
    def colour_at(card, x, y):
        red, green, _, opacity = imread(io.BytesIO(card.png(width=300)))[y, x]
        if opacity == 0:
            return "clear"
        return "black" if red < 0.3 else "red" if green < 0.3 else "white"

    assert [colour_at(Card(code), 150, 210) for code in ("Ah", "As", "2s")] == [
        "red",
        "black",
        "white",
    ]
    assert (colour_at(Card("As"), 290, 210), colour_at(Card("As"), 0, 0)) == ("white", "clear")
    assert Card("As").png(face_down=True) == Card("2d").png(face_down=True) != Card("As").png()


@pytest.mark.parametrize("width", [0, -1, 10_001, 1.5, "300", True])
@pytest.mark.parametrize("draw", [Card("As").svg, Card("As").png, Hand("As").svg, Hand().png])
def test_a_bad_width_is_refused(draw, width):
    with pytest.raises(ArgumentError, match="the width in pixels must be"):
        draw(width=width)


def test_a_huge_png_is_refused():
    with pytest.raises(ArgumentError, match=r"50,000,000 pixels.*10,000 by 14,000"):
        Card("As").png(width=10_000)
    with pytest.raises(ArgumentError, match="at most 1,000 cards, not 1,040"):
        Hand(packs.standard(decks=20)).png(width=100)


def test_only_png_needs_its_extra():
    program = (
        "import sys; sys.modules['resvg_py'] = None; from fulldeck import Card;"
        "print(Card('As').svg(width=50)[:4]); Card('As').png()"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout == "<svg\n"
    assert "MissingExtraError: a PNG picture needs the 'png' extra" in result.stderr
