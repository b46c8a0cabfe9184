from playwright.sync_api import expect

from magiclib.counting import order_five
from magiclib.dudeney import dudeney_group
from site_scripts.widgets.order_five import SHARES
from tests.browser.reading import as_text, settle, values, widget

# Two cores, whose workers answer the first `real` shares, and fail while `failures` lasts.
# With `pretend`, each share is answered at once with its own number; without, later ones wait.
# This also runs in each worker's frame, with which the worker ends.
RIG = """
Object.defineProperty(navigator, "hardwareConcurrency", {value: 2});
const rig = top.rig ??= {real: 2, failures: 0, pretend: false, dealt: [], busy: new Set()};
const {postMessage} = Worker.prototype;
addEventListener("pagehide", () => rig.busy.delete(window));
Worker.prototype.postMessage = function (message) {
    if (!message.target?.endsWith("count_share")) return postMessage.call(this, message);
    const share = Number(message.json);
    rig.dealt.push(share);
    rig.busy.add(window);
    if (rig.failures-- > 0) this.dispatchEvent(new ErrorEvent("error", {message: "No memory"}));
    else if (rig.pretend) this.onmessage({data: {kind: "result", json: message.json}});
    else if (share < rig.real) postMessage.call(this, message);
};
"""


def expect_tally(root, phase, total):
    expect(root.locator("[data-phase]")).to_have_attribute("data-phase", phase)
    expect(root.locator("[data-total]")).to_have_attribute("data-total", str(total))


def test_the_sliders_and_the_880_answer_in_the_browser(page, site):
    page.goto(f"{site}fr/counting/?having=associative#order-4")
    root = settle(widget(page, "order-four"))
    expect(page.locator("#order-4")).to_be_in_viewport()
    assert page.url.endswith("?having=associative#order-4")
    expect(root).to_contain_text("48 carrés sur 880")
    expect(root).to_contain_text("a trouvé lui-même les 880")
    root.get_by_role("button", name="Peu importe").click()
    root.get_by_role("button", name="Groupe XI : 8 carrés").click()
    expect(root.locator(".thumbnails button")).to_have_count(8)
    last = root.locator(".thumbnails button").last
    last.press("Enter")
    expect(last).to_have_attribute("aria-pressed", "true")
    chosen = values(root)
    assert dudeney_group([[int(text) for text in row] for row in chosen]) == "XI"
    page.reload()
    assert values(settle(root)) == chosen

    sliders = widget(page, "three-parameters")
    sliders.get_by_label("c = 5").press("ArrowRight")
    assert values(settle(sliders)) == as_text([[5, 10, 3], [4, 6, 8], [9, 2, 7]])


def test_the_count_survives_a_pause_and_dead_workers_and_takes_each_share_once(page, site):
    page.add_init_script(RIG)
    page.goto(f"{site}counting/?group=I")
    settle(widget(page, "order-four"))
    assert page.evaluate("rig.dealt") == []

    root, counted = widget(page, "order-five"), order_five.count_share
    real = sum(counted(share, SHARES) for share in range(2))
    page.evaluate("rig.failures = 1")
    root.get_by_role("button", name="Count them yourself").press("Enter")
    expect_tally(root, "running", real)
    assert page.evaluate("rig.busy.size") == 2
    page.keyboard.press("Enter")
    expect_tally(root, "paused", real)
    page.wait_for_function("rig.busy.size === 0")

    page.evaluate("rig.failures = Infinity")
    root.get_by_role("button", name="Resume").click()
    expect_tally(root, "failed", real)
    expect(root.locator("[data-announcer]")).to_contain_text("Nothing is lost")

    page.evaluate("Object.assign(rig, {failures: 0, pretend: true, dealt: []})")
    root.get_by_role("button", name="Resume").click()
    expect_tally(root, "finished", real + sum(range(2, SHARES)))
    assert sorted(page.evaluate("rig.dealt")) == list(range(2, SHARES))
    root.get_by_role("button", name="Count again").click()
    expect_tally(root, "finished", sum(range(SHARES)))


def test_the_count_runs_from_the_downloaded_folder(new_context, folder):
    page = new_context().new_page()
    page.add_init_script(RIG + "rig.real = 1;")
    page.goto(f"{folder}fr/counting/index.html")
    root = widget(page, "order-five")
    root.get_by_role("button", name="Comptez-les").click()
    expect_tally(root, "running", order_five.count_share(0, SHARES))
