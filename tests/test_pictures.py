from xml.etree import ElementTree

from fulldeck import Card, Hand, Table, packs, poker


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
