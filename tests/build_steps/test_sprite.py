import pytest

from ordeal.refusal import Refused
from sitebuild.icons import sprite


@pytest.mark.parametrize(
    "mention",
    ['{{ icon("flame") }}', 'icon = "flame"', 'icon="flame"', 'icon: ClassVar[str] = "flame"', '"icon": "flame"'],
)
def test_the_sprite_holds_just_the_icons_that_are_named(mention):
    symbols = sprite({"fire.py": mention.encode()})
    assert symbols.startswith('<symbol id="i-flame"')
    assert symbols.count("<symbol") == 1


def test_an_unknown_icon_fails_the_build_and_names_its_file():
    with pytest.raises(Refused, match=r'fire\.py names the icon "flaem"'):
        sprite({"fire.py": b'icon = "flaem"'})
