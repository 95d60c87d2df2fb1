"""The markup of web pages, forums, wikis and note-taking apps, rewritten as plain Markdown."""

import re

from ordeal.basics.work import Work, part

from .words import Rewrite, rewritten


def _wiki_link(link: re.Match[str]) -> str:
    """The words that a link shows: its label, or else the last part of its target. A picture shows none."""
    target, _, label = link["inside"].partition("|")
    target = target.removesuffix(".md")
    is_picture = link["embedded"] and (link["bullet"] is None or re.search(r"\.\w{3,4}$", target))
    if is_picture or re.match(r"(?i)(?:file|image|category|datei|bild|kategorie):", target):
        return ""
    return label or re.split(r"[#/]|:(?! )", target)[-1]


def _wiki_table(table: re.Match[str]) -> str:
    rows = re.split(r"(?m)^\|-.*", re.sub(r"(?m)^\|\+.*|\b\w++=\"[^\"\n]*+\" ?(?:\|(?!\|))?", "", table[1]))
    cells = (re.split(r"\n[|!]|\|\||!!", row)[1:] for row in rows)
    return "".join(f"| {' | '.join(map(str.strip, row))} |\n" for row in cells if row)


def _wiki_template(template: re.Match[str]) -> str:
    """A line for each named parameter."""
    return "\n".join(map(str.strip, template[1].split("|"))) if "=" in template[1] else template[1]


_HTML: tuple[Rewrite, ...] = (
    (r"\s+", " "),
    (r"(?i)<h([1-6])\b[^<>]*>", lambda tag: "\n" + "#" * int(tag[1]) + " "),
    (r"(?i)<li\b[^<>]*>", "\n• "),
    (r"(?i)</t[dh]>", " | "),
    (r"(?i)</?(?:p|br|div|tr|ul|h\d)\b[^<>]*>", "\n"),
    (r"(?i)</?(?:b|strong)>", "**"),
    (r"(?i)</?[a-z][^<>]*>", ""),
)
# Tags that are dropped into text whose line ends still count.
_INLINE_HTML: tuple[Rewrite, ...] = (
    (r"(?i)(?:<br ?/?>|</?div\b[^<>]*+>)\n?", "\n"),
    (r"(?i)</?(?:b|strong)>", "**"),
    (r"(?i)<ref\b[^<>]*+>[^<>]*+</ref>|<!--[^<>]*+>", ""),
    (r"(?i)</?(?:i|em|u|a|span|font|big|small|center|nowiki|pre|sup|blockquote)\b[^<>]*+>", ""),
)
_OPTION = r"(?:[=: ][^\[\]\n]{0,200})?\]"
_FORUM: tuple[Rewrite, ...] = (
    (rf"(?i)\[img{_OPTION}[^\[\]]*+\[/img{_OPTION}", ""),
    (rf"(?i)\[/?b{_OPTION}", "**"),
    (r"(?i)\[h([1-6])\]", lambda tag: "\n" + "#" * int(tag[1]) + " "),
    (rf"(?i)\n?\[(?:\*|li){_OPTION}", "\n• "),
    (rf"(?i)\[/t[dh]{_OPTION}\s*+", " | "),
    (r"(?i)\[(?:spoiler|sblock)=\"?([^\[\]\n\"]{1,100})\"?\]", "\n\\1\n"),
    (rf"(?i)\[/?(?:table|tr|hr|br|h\d|quote|code|spoiler|sblock){_OPTION}\n?", "\n"),
    (
        rf"(?i)\[/?(?:[ius*]|size|colou?r|font|cent(?:er|re)|left|right|indent|url|list|[uo]l|li|t[dh]){_OPTION}",
        "",
    ),
)
_LINKS: tuple[Rewrite, ...] = (
    (r"(?P<embedded>(?P<bullet>(?<=[-*+] ))?!)?\[\[\[?(?P<inside>[^\[\]\n]{1,200}+)\]\]\]?", _wiki_link),
    (r"@\w{1,20}\[[^\[\]\n]{0,200}+\]\{([^{}\n]{1,100}+)\}", r"\1"),
    (r"!\[[^\[\]\n]{0,200}+\]\([^()\n]{0,300}+\)", ""),
    (r"\[([^\[\]]{1,100}+)\]\((?=[^()\s]{0,300}[./#])(?:[^()]|\([^()\s]{0,50}+\)){1,300}+\)", r"\1"),
    (r"\[([^\[\]\n]{1,100}+)\]\[\d{0,3}\]", r"\1"),
    (r"\[https?://[^\s\[\]]{1,300}+ ?([^\[\]\n]{0,100}+)\]", r"\1"),
    (r"\[![\w| -]{1,40}\][-+]? ?(?:\n|(?=(.)))", lambda callout: "###### " if callout[1] else "\n"),
)
_WIKI: tuple[Rewrite, ...] = (
    (r"(?ms)^\{\|[^\n]*+((?:(?!^\{\||^\|\}).)*+)\|\}", _wiki_table),
    (r"\{\{[^{}|]*+\|([^{}]*+)\}\}", _wiki_template),
    (r"(?m)^(?:\|\||\^ ).*", lambda row: re.sub(r"\|\|~?|\^", "|", row[0])),
    (r"(?m)^(={1,6}) ?([^=\n]++)=+ *$", lambda title: f"{'#' * len(title[1])} {title[2]}"),
    (r"(?m)^(?:h([1-6])\.|\+\++) ", lambda title: "#" * int(title[1] or 2) + " "),
    (r"'{3}(?:'')?", "**"),
    (r"(?<!\d)''|(?<!:)//|==(?=\w)|(?<=\w)==", ""),
    (r"(?m)^[:;]++(?![a-z_]++:) ?", ""),
    (r"(?m)^\*(?=\*\*[^*\n]++\*\*(?!\*)|[^\s*][^*\n]*+$)", "• "),
)
# Each dialect, after what gives it away.
_DIALECTS = (
    (r"(?i)</(?:p|li|tr|h\d)>|</div>\s*+<div", _HTML),
    (r"<[a-zA-Z!]", _INLINE_HTML),
    (r"\[/|\[\*\]", _FORUM),
    (r"\[", _LINKS),
    (r"(?m)\{[{|]|''|//|==|^(?:[=:;^]|\*[^\s*]|\|\||\+\+|h\d\.)", _WIKI),
)


def as_markdown(text: str) -> Work[str]:
    """Return the text with Markdown's headings, bold, bullets and tables, and with only the words of its links.

    >>> from ordeal.basics.work import finished
    >>> finished(as_markdown("[b]Edges:[/b] [[Rules#Brave]], '''Luck'''"))
    '**Edges:** Brave, **Luck**'
    """
    for index, (sign, rewrites) in enumerate(_DIALECTS):
        yield index / len(_DIALECTS)
        if re.search(sign, text):
            text = yield from part(rewritten(text, rewrites), index, len(_DIALECTS))
    return text
