"""A visitor to the site, and a calculator as they use it."""

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
NUDGE = """(root) => {
  const button = root.appendChild(document.createElement("button"));
  Object.assign(button.dataset, { name: "dismiss", value: "" });
  button.click();
  button.remove();
}"""


class Reader:
    def __init__(self, chromium, url, **options):
        self.url = url
        self.errors = []
        # Only the offline tests pay for filling a cache.
        self.context = chromium.new_context(
            **{"viewport": PHONE, "has_touch": True, "service_workers": "block", **options}
        )
        self.context.on("console", self._check_console)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("request", self._check_origin)
        self.page = self.context.new_page()

    def _check_console(self, line):
        if line.type == "error":
            self.errors.append(f"{line.text} at {line.location['url']}")

    def _check_origin(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.errors.append(f"left the site for {request.url}")

    def visit(self, chapter, page=None):
        """`chapter` is a path such as rules/speed, perhaps with a fragment, or a whole address."""
        self.saved()
        path, mark, fragment = chapter.partition("#")
        (page or self.page).goto(chapter if "://" in path else f"{self.url}book/{path}.html{mark}{fragment}")

    def saved(self):
        """Wait until each tab's saves are in the store."""
        for page in self.context.pages:
            expect(page.locator("html[data-saving]")).to_have_count(0)

    def at_rest(self):
        """Wait until nothing more will move: every calculator is live, and the fonts have come."""
        expect(self.page.locator("[data-calculator]:not([data-live])")).to_have_count(0)
        self.page.evaluate("document.body.offsetHeight, document.fonts.ready.then(() => {})")

    def open(self, chapter, name, page=None):
        """The calculator on that page, once it is live."""
        self.visit(chapter, page)
        return Widget(page or self.page, name).live()

    def turn(self, chapter, name=None):
        """Follow the contents' link to a chapter, and give its calculator `name` once that is live."""
        address = f"{self.url}book/{chapter}.html"
        self.page.locator("main").evaluate("main => (main.dataset.left = '')")
        self.page.locator("#contents a").evaluate_all(
            "(links, address) => links.find((link) => link.href === address).click()", address
        )
        expect(self.page.locator("main:not([data-left])")).to_be_attached()
        return Widget(self.page, name).live() if name else None

    def link(self, holding):
        """The address, once it has caught up with the input `holding`."""
        self.page.wait_for_function("text => location.hash.includes(text)", arg=holding)
        return self.page.url

    def kill_worker(self):
        """As the system would, once the page is waiting on the worker's lock."""
        self.page.evaluate("async () => { while (!(await navigator.locks.query()).pending.length); }")
        self.page.evaluate("ballisticWorker.terminate()")

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


class Widget:
    def __init__(self, page, name):
        self.page = page
        self.root = page.locator(f'[data-calculator="{name}"]')
        self.status = self.root.get_by_role("status")

    def live(self):
        # As a reader would, to use one that is among a chapter's rare cases.
        self.root.evaluate("(root) => root.closest('.rare-case')?.setAttribute('open', '')")
        expect(self.root).to_have_attribute("data-live", "")
        return self.settled()

    def settled(self):
        expect(self.root.locator("..")).not_to_have_attribute("aria-busy", "true")
        return self

    def caught_up(self):
        """A scroll or a save follows its answer. Each has arrived once Python answers a tap that changes nothing."""
        self.root.evaluate(NUDGE)
        return self.settled()

    def box(self, name):
        return self.root.locator(f'[name="{name}"]:not([type=range])')

    def set(self, name, value):
        """Type, choose or tick an input, opening its fold first."""
        control = self.box(name)
        for fold in control.first.locator("xpath=ancestor::details[not(@open)]").all():
            fold.locator("> summary").click()
        kind = control.first.get_attribute("type")
        if kind == "radio":
            control.and_(self.root.locator(f'[value="{value}"]')).check()
        elif kind == "checkbox":
            control.set_checked(value)
        elif kind == "text":
            control.fill(str(value))
        else:
            control.select_option(str(value))
        return self.settled()

    def tap(self, label):
        self.root.get_by_role("button", name=label, exact=True).click()
        return self.settled()

    def link(self):
        """The link that Copy link puts on the clipboard."""
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        # The last copy's note may still be up.
        self.page.evaluate("document.querySelector('.ballistic-toast')?.replaceChildren()")
        self.tap("Copy link")
        expect(self.page.get_by_text("Link copied")).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def roll(self, *faces):
        for face in faces:
            self.tap(f"Die shows {face}")
        return self

    def says(self, *texts):
        for text in texts:
            expect(self.status).to_contain_text(text)
        return self
