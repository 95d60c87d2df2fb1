"""The window's words keep their contrast on every sky. axe can't judge text over a picture, so this reads pixels."""

import base64
from itertools import product

from jinja2 import FileSystemLoader

from ordeal.game import Game
from ordeal.model.facts import SKIES, TERRAINS
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.render import environment
from ordeal_web.views.window import stocks_in, window_on
from tests.app.conftest import TEMPLATES

JINJA = environment(FileSystemLoader(TEMPLATES))
LEAST_CONTRAST = 4.5
SPECKS = 0.02  # the share of the pixels behind a line that may be a snowflake or a star
PAGE = """{% from "parts/window.html" import window %}{% for label, view, stocks in windows %}
<div title="{{ label }}">
{% call window(view, stocks) %}<h1><span class="part">Day 188, 14:00</span></h1>{% endcall %}
</div>
{% endfor %}"""
SHOW = """html => {
  document.getElementById("table").innerHTML = html;
  document.getElementById("table").style = "display:grid; grid-template-columns:repeat(8, 360px); align-items:start";
  const lines = [], walker = document.createTreeWalker(document.getElementById("table"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const range = new Range(), parent = walker.currentNode.parentElement;
    range.selectNode(walker.currentNode);
    if (!walker.currentNode.data.trim() || parent.closest(".sr")) continue;
    const colour = getComputedStyle(parent).color.match(/\\d+/g).map(Number), label = parent.closest("[title]").title;
    for (const {x, y, width, height} of range.getClientRects()) lines.push({label, colour, box: [x, y, width, height]});
  }
  document.getElementById("table").style.webkitTextFillColor = "transparent";
  return lines;
}"""
CONTRASTS = """async ([png, lines, specks]) => {
  const image = Object.assign(new Image(), {src: `data:image/png;base64,${png}`});
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", {willReadFrequently: true});
  canvas.drawImage(image, 0, 0);
  const linear = byte => (byte /= 255) <= 0.04045 ? byte / 12.92 : ((byte + 0.055) / 1.055) ** 2.4;
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  return lines.map(({label, colour, box}) => {
    const {data} = canvas.getImageData(...box), behind = [];
    for (let at = 0; at < data.length; at += 4) behind.push(light(data.subarray(at, at + 3)));
    return [label, light(colour) / behind.sort((a, b) => b - a)[Math.floor(behind.length * specks)]];
  });
}"""


def every_window():
    """Every hour's light with every sky and warmth over mountains, and with every terrain when it is clear."""
    hours, degrees = (2, 6, 12, 18), (-10, 60, 110)
    scenes = [(hour, sky, "mountains", each) for hour, sky, each in product(hours, SKIES, degrees)]
    scenes += [(hour, "clear", terrain, each) for hour, terrain, each in product(hours[1:], TERRAINS, degrees)]
    game = Game("savage")
    game.do("add_character", name="Mira")
    game.do("set_supplies", rations=30, quarts=2)
    for hour, sky, terrain, temperature in scenes:
        game.do("set_clock", day=1, hour=hour)
        game.do("set_scene", sky=sky, climate=terrain, temperature_f=temperature, altitude_ft=1200)
        world = game.campaign.world
        yield (
            f"{hour}:00 {sky} {terrain} {temperature}",
            window_on(Formatter(world, JINJA), world.teams[0], is_split=False),
            stocks_in(world),
        )


def test_the_words_stand_out_from_every_sky(new_phone):
    page = new_phone(viewport={"width": 2880, "height": 3800}, is_mobile=False, device_scale_factor=1).open().page
    windows = list(every_window())
    lines = page.evaluate(SHOW, JINJA.from_string(PAGE).render(windows=windows))
    contrasts = page.evaluate(CONTRASTS, [base64.b64encode(page.screenshot()).decode(), lines, SPECKS])
    assert len(contrasts) >= 5 * len(windows)
    assert not [f"{label}: {contrast:.1f}" for label, contrast in contrasts if contrast < LEAST_CONTRAST]
