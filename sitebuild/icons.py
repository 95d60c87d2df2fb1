"""One inline sprite, holding the Lucide icons that the templates, code and data name."""

import re
from collections.abc import Mapping

from ordeal.refusal import Refused
from sitebuild.tools import NODE_MODULES

LUCIDE = NODE_MODULES / "lucide-static" / "icons"
# icon("flame"), icon = "flame", icon: ClassVar[str] = "flame" and "icon": "flame"
MENTION = re.compile(r"""(?:\bicon\(\s*|\bicon(?:: [\w\[\]]+)?\s*=\s*|"icon":\s*)["']([\w-]+)["']""")
PEN = (
    'fill="none" stroke="currentColor" style="stroke-width:var(--pen,2)" stroke-linecap="round" stroke-linejoin="round"'
)


def sprite(sources: Mapping[str, bytes]) -> str:
    mentions = {name: file for file, source in sources.items() for name in MENTION.findall(source.decode())}
    return "".join(symbol(name, file) for name, file in sorted(mentions.items()))


def symbol(name: str, mentioned_in: str) -> str:
    path = LUCIDE / f"{name}.svg"
    if not path.exists():
        raise Refused(f'{mentioned_in} names the icon "{name}", which Lucide doesn\'t have.')
    shapes = path.read_text().partition("<svg")[2].partition(">")[2].partition("</svg>")[0]
    return f'<symbol id="i-{name}" viewBox="0 0 24 24" {PEN}>{"".join(map(str.strip, shapes.splitlines()))}</symbol>'
