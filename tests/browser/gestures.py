"""What a reader does that Playwright has no call for."""

from urllib.parse import urlsplit

SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
# Python hears nothing until the page calls `letPythonGo()`, as on a slow line.
SLOW_PYTHON = """{
    const {postMessage} = Worker.prototype;
    // A sealed worker's frame waits with its page.
    const page = location.href === "about:srcdoc" ? parent : window;
    const gone = page.pythonGone ??= new Promise(resolve => { page.letPythonGo = resolve; });
    Worker.prototype.postMessage = function (...parts) {
        gone.then(() => postMessage.apply(this, parts));
    };
}"""


def search(page, words):
    page.locator(".md-search__input").click()
    page.keyboard.type(words, delay=20)
    return page.locator(".md-search-result__link")


def paste(field, text):
    field.evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        text,
    )


def drop_file(target, text):
    target.evaluate(
        """(target, text) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "grid.txt"));
            target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        text,
    )


def stored_earlier(page, site, name, text):
    """As an earlier visit would have left it in the site's local storage."""
    page.goto(site + "licences.txt")
    key = f"magic-squares:{urlsplit(site).path}:{name}"
    page.evaluate("entry => localStorage.setItem(...entry)", [key, text])
