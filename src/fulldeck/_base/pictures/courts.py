"""The top half of each court figure. It stands on the card's middle, 54 wide and 58 high."""

from fulldeck._base.pictures.marks import BLACK, BLUE, GOLD, RED, WHITE, dot, line, pip, shape

_SKIN, _GREY, _BROWN = "#f5d3ae", "#aeb6c2", "#7a4526"
_SHOULDERS = "M-27 0V-7Q-26-18-9-21H9Q26-18 27-7V0Z"
_HEAD = "M-8.5-42H8.5V-31A8.5 9.5 0 0 1-8.5-31Z"
_EYES = dot(-3.6, -34.5, 1.1, BLACK) + dot(3.6, -34.5, 1.1, BLACK)


def king(suit: int | None, robe: str, trim: str) -> str:
    return "".join(
        [
            shape("M-12-42H12L14-24H-14Z", _GREY),
            shape(_SHOULDERS, robe),
            shape("M-17-19L-9-21H9L17-19L9 0H-9Z", GOLD),
            shape("M-10-21H10L4 0H-4Z", trim),
            shape(_HEAD, _SKIN),
            shape("M-9.5-31Q-4-29 0-31Q4-29 9.5-31Q9-19 0-12Q-9-19-9.5-31Z", "#e4e8ee"),
            line("M-2.4-26.5H2.4", RED, 1.2),
            _EYES,
            shape("M-12-40L-14-54L-6.5-47L0-56L6.5-47L14-54L12-40Z", GOLD),
            *(dot(x, -43.2, 1.5, robe) for x in (-7, 0, 7)),
            shape("M19.6-22V-47L21.5-52L23.4-47V-22Z", _GREY),  # a sword
            line("M17.5-22H25.5M21.5-22V-13", GOLD, 2.4),
            pip(suit, -19.5, -7, 0.45, WHITE),
        ]
    )


def queen(suit: int | None, robe: str, trim: str) -> str:
    petals = [(21, -39.5), (24, -36.5), (21, -33.5), (18, -36.5)]
    return "".join(
        [
            shape("M-10-43H10Q15-32 16-17H-16Q-15-32-10-43Z", _BROWN),
            shape("M-27 0V-4Q-24-17-8-20H8Q24-17 27-4V0Z", robe),
            shape("M-13-19H13L5 0H-5Z", trim),
            shape("M-3.5-25H3.5L4-20L9-19Q0-6-9-19L-4-20Z", _SKIN),
            line("M-11-18.5Q0-3 11-18.5", GOLD, 2),
            shape("M0-42Q3-38 8.5-36.5V-32A8.5 9.5 0 0 1-8.5-32V-36.5Q-3-38 0-42Z", _SKIN),
            dot(-3.6, -33.5, 1.1, BLACK) + dot(3.6, -33.5, 1.1, BLACK),
            shape("M-2.8-27.8H2.8Q0-24.4-2.8-27.8Z", RED),
            shape("M-10-41L-12-50L-5-46.5L0-53L5-46.5L12-50L10-41Q0-45-10-41Z", GOLD),
            *(dot(x, y, 1.9, robe) for x, y in [(-12, -51), (0, -54), (12, -51)]),
            line("M21-34V-13", "#3b8a57", 1.5),  # a flower
            *(dot(x, y, 2.4, RED) for x, y in petals),
            dot(21, -36.5, 1.7, GOLD),
            pip(suit, -17.5, -6, 0.45, WHITE),
        ]
    )


def jack(suit: int | None, robe: str, trim: str) -> str:
    return "".join(
        [
            shape("M-11-42H11V-31Q15-26 9-25H-9Q-15-26-11-31Z", GOLD),
            shape(_SHOULDERS, robe),
            shape("M0-21H9Q26-18 27-7V0H0Z", trim),
            *(dot(0, y, 1.5, GOLD) for y in (-11, -5)),
            shape("M-10-22H10L8-14L0-18L-8-14Z", WHITE),
            shape(_HEAD, _SKIN),
            _EYES,
            line("M-2.6-27.8Q0-26 2.6-27.8", RED, 1.1),
            shape("M-3-47Q-11-58-23-54Q-18-44-3-47Z", GOLD),  # a feather
            shape("M-12-40Q-15-51 2-51Q17-50 12-40Z", robe),
            line("M-11.5-40.5H11.5", trim, 3),
            line("M21.5-44V-14", _BROWN, 1.8),  # a spear
            shape("M21.5-55L25-46L21.5-41L18-46Z", _GREY),
            pip(suit, -16, -8, 0.5, WHITE),
        ]
    )


def joker(colour: str) -> str:
    trim = BLUE if colour == RED else GOLD
    return "".join(
        [
            shape(_SHOULDERS, colour),
            shape("M-9-22H9L22-13L11-13L11-4L3-11L0-2L-3-11L-11-4L-11-13L-22-13Z", trim),
            shape(_HEAD, _SKIN),
            _EYES,
            shape("M-5-29.5H5Q0-21.5-5-29.5Z", RED),
            shape("M-6-40Q-6-50 0-55Q6-50 6-40Z", trim),
            shape(
                "M-10-38Q-14-46-22-39Q-19-56-5-47L0-40L5-47Q19-56 22-39Q14-46 10-38Q0-41-10-38Z",
                colour,
            ),
            *(dot(x, y, 2.5, GOLD) for x, y in [(-22, -37), (22, -37), (0, -54.5)]),
        ]
    )
