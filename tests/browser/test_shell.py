"""What the shell does for every form and sheet."""

import time

from playwright.sync_api import expect


def test_another_tab_follows_the_play_and_keeps_its_typing_focus_and_open_details(gm):
    gm.open_add().unfold()
    gm.field("name").fill("Wren")
    other = gm.another_tab().choose_preset("Desert")
    expect(gm.scene).to_have_text(other.scene.text_content())
    expect(gm.clock).to_have_text(other.pass_an_hour())
    expect(gm.field("name")).to_have_value("Wren")
    expect(gm.field("name")).to_be_focused()
    expect(gm.sheet.locator("details", has=gm.page.get_by_text("More", exact=True))).to_have_attribute("open", "")


def test_sheets_and_their_forms(gm, subtests):
    with subtests.test("search hides what does not match, and a live form previews as it appears and changes"):
        last_step = gm.button("Undo…", gm.table).get_attribute("aria-label")
        gm.tap("Hazard").sheet.get_by_role("searchbox").fill("FALL")
        items = gm.sheet.locator("[data-text]")
        shown = items.filter(visible=True).evaluate_all("all => all.map(each => each.dataset.text || each.innerText)")
        assert 0 < len(shown) < items.count()
        assert all("fall" in text.lower() for text in shown)

        gm.tap("Fall").field("who").first.check()
        gm.field("feet").fill("30")
        expect(gm.preview).to_contain_text("3d6")
        gm.field("feet").fill("50")
        expect(gm.preview).to_contain_text("5d6")
        expect(gm.button("Undo…", gm.table)).to_have_attribute("aria-label", last_step)
        gm.tap("Close")

    with subtests.test("back and the backdrop close a sheet and stay on the page"):
        for close in (gm.page.go_back, lambda: gm.page.mouse.click(180, 3), gm.page.go_back):
            gm.tap("More ways to pass time")
            expect(gm.sheet).to_be_visible()
            close()
            expect(gm.sheet).to_have_count(0)
        gm.pass_an_hour()

    with subtests.test("a fault shows at its field and keeps what was typed; success leaves the form fresh"):
        hours, minutes = gm.field("hours"), gm.field("minutes")
        gm.tap("More ways to pass time").unfold("Another length")
        minutes.fill("5")
        hours.fill("soon")
        gm.tap("Pass this long")
        expect(hours).to_have_attribute("aria-invalid", "true")
        expect(hours).to_be_focused()
        expect(gm.fault("hours")).to_contain_text("soon")
        assert (hours.input_value(), minutes.input_value()) == ("soon", "5")

        hours.clear()
        assert gm.tap("Pass this long").time.endswith(":05")
        gm.tap("More ways to pass time")
        expect(minutes).to_have_value("")
        gm.tap("Close")

    with subtests.test("a stepper reads a real minus and keeps to its range"):
        field, step = gm.open_scene().field("temperature_f"), gm.button("More: By day…")
        highest, size = field.get_attribute("data-max"), int(step.get_attribute("data-step"))
        field.fill("−30")
        step.click(click_count=2)
        expect(field).to_have_value(f"−{30 - 2 * size}")
        field.fill(highest)
        step.click()
        expect(field).to_have_value(highest)
        # What wasn't sent isn't in force, so the sheet doesn't show it again.
        gm.tap("Close").open_scene()
        expect(field).to_have_value("−10")
        gm.tap("Close")

    with subtests.test("a toast is gone at the next tap"):
        gm.pass_an_hour()
        gm.page.clock.install()
        gm.page.clock.pause_at("2100-01-01")
        expect(gm.undo().toast).to_contain_text("Undone")
        expect(gm.tap("Menu").toast).to_be_empty()


def test_a_double_tap_answers_once(gm):
    """The taps carry their own times, so that the machine's speed has no say. A coarse clock can give both the same."""
    gm.reach_a_question()
    gm.page.evaluate("addEventListener('submit', () => posts++)")
    session, start, posts = gm.device.new_cdp_session(gm.page), time.time(), {}
    for row, seconds_apart in enumerate([0, 0.3, 0.4]):
        button, first = gm.button("Fail", gm.rows.nth(row)), start + row + 1
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        spot = {"x": box["x"] + 10, "y": box["y"] + 10, "button": "left", "clickCount": 1}
        gm.page.evaluate("posts = 0")
        for when in (first, first + seconds_apart):
            for kind in ("mousePressed", "mouseReleased"):
                session.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": when, **spot})
            gm.settle()
        posts[seconds_apart] = gm.page.evaluate("posts")
    assert posts == {0: 1, 0.3: 1, 0.4: 2}


def test_the_pages_guards(newcomer, errors, subtests):
    with subtests.test("a label passing its tap on is not a double tap"):
        label = '<label><b>Tick</b><input type="checkbox"></label>'
        guarded = newcomer.table.locator("[data-once]")
        guarded.evaluate("(part, label) => part.insertAdjacentHTML('afterbegin', label)", label)
        guarded.get_by_text("Tick", exact=True).click()
        expect(guarded.get_by_label("Tick")).to_be_checked()

    with subtests.test("the policy stops script that gets into the page"):
        page = newcomer.page
        page.evaluate("""document.body.insertAdjacentHTML("beforeend", '<b onclick="window.ran = true">x</b>')""")
        page.locator("b[onclick]").dispatch_event("click")
        assert not page.evaluate("window.ran")
        assert "Content Security Policy" in errors.pop()

    with subtests.test("a file past its limit is refused before it is read"):
        field = newcomer.tap("Restore a backup").file_field
        field.evaluate("input => input.dataset.maxBytes = 3")
        newcomer.choose("1234")
        expect(newcomer.fault("file")).to_have_text(field.get_attribute("data-too-large"))


def test_the_keep_awake_switch_is_remembered(phone):
    phone.device.add_init_script("(navigator.wakeLock ?? {}).request = async () => (isAwake = true, {release() {}})")
    gm = phone.open().start_sample()
    assert not gm.page.evaluate("window.isAwake")
    gm.tap("Menu").tick("Keep the screen awake")
    assert gm.open().page.evaluate("window.isAwake")
    expect(gm.page.get_by_label("Keep the screen awake")).to_be_checked()


def test_the_banners_are_accessible(gm):
    gm.banners.evaluate_all("all => all.forEach(banner => banner.hidden = false)")
    assert gm.violations() == []
