"""Clocks for what the page works out in the background."""

from playwright.sync_api import Page

from benchmarks.table import POST

# The shell writes each request as JSON just before Python gets it, and reads the response as JSON just after.
_TIME_SLICES = """() => {
  window.slices = [];
  if (window.isTimingSlices) return;
  window.isTimingSlices = true;
  const {stringify, parse} = JSON;
  let asked;
  JSON.stringify = (value, ...rest) => {
    if (value?.resume || value?.form?.preview) asked = performance.now();
    return stringify(value, ...rest);
  };
  JSON.parse = (...given) => {
    if (asked) slices.push(performance.now() - asked);
    asked = undefined;
    return parse(...given);
  };
}"""
_TIMES_UNTIL = f"""([op, selectors]) => new Promise(done => {{
  const start = performance.now(), times = [];
  new MutationObserver((_, observer) => {{
    while (times.length < selectors.length && document.querySelector(selectors[times.length])) {{
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }}
    if (times.length < selectors.length) return;
    observer.disconnect();
    done(times);
  }}).observe(document.body, {{subtree: true, childList: true, attributes: true}});
  ({POST})(op);
}})"""


def times_until(page: Page, op: str, *selectors: str) -> list[float]:
    """Return the milliseconds from posting an op until each of these is laid out, in turn."""
    page.evaluate(_TIME_SLICES)
    times: list[float] = page.evaluate(_TIMES_UNTIL, [op, selectors])
    return times


def longest_slice(page: Page) -> float:
    """Return the longest that a tap could have waited behind a preview, since `times_until` began."""
    return float(max(page.evaluate("slices")))
