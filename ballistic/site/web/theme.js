const html = document.documentElement;

document.getElementById("theme").addEventListener("click", () => {
  const dark = html.dataset.theme ? html.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  html.dataset.theme = dark ? "light" : "dark";
  try {
    localStorage.setItem("ballistic-theme", html.dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
});

const contents = document.getElementById("contents");

contents.addEventListener("click", ({ target, clientX }) => {
  const beside = clientX < contents.getBoundingClientRect().left;
  if ((beside || target.closest("a")) && contents.matches(":popover-open")) contents.hidePopover();
});

// Search opens over the page, and its script comes only when wanted. search.html has the same form as its text.
const finder = document.getElementById("finder");

function openSearch(event) {
  event.preventDefault();
  const inPage = document.querySelector("main .finding");
  if (!inPage && !finder.open) finder.showModal();
  (inPage ?? finder).querySelector("input").focus();
  answerSearches(inPage ?? finder);
}

function answerSearches(place) {
  import("./search.js")
    .then(({ answer }) => answer(place))
    .catch((error) => {
      console.warn(error);
      place.querySelector(".search-count").textContent = "The index could not be fetched. Reload the page to try again.";
    });
}

function startSearchPage() {
  const inPage = document.querySelector("main .finding");
  if (!inPage) return;
  const box = inPage.querySelector("input");
  box.value ||= new URLSearchParams(location.search).get("q") ?? "";
  answerSearches(inPage);
}
document.addEventListener("turned", startSearchPage);
startSearchPage();

const isPlain = (event) => !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
document.getElementById("find").addEventListener("click", (event) => isPlain(event) && openSearch(event));
document.addEventListener("keydown", (event) => {
  const command = event.metaKey || event.ctrlKey;
  const typing = event.target.matches("input, select, textarea");
  if (command ? event.key === "k" : event.key === "/" && !typing) openSearch(event);
});
finder.addEventListener("click", (event) => {
  if (event.target === finder || (isPlain(event) && event.target.closest("a, .close"))) finder.close();
});
addEventListener("popstate", () => {
  finder.close();
  if (contents.matches(":popover-open")) contents.hidePopover();
});

// Paper has no folds.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll(".rare-case:not([open])")];
  for (const fold of unfolded) fold.open = true;
});
addEventListener("afterprint", () => unfolded.forEach((fold) => (fold.open = false)));

// The menu is longer than the screen, and the open chapter may be far down it.
function revealChapter() {
  const chapter = contents.querySelector("li.current");
  if (!chapter) return;
  const top = chapter.offsetTop - contents.scrollTop;
  if (top < 0 || top + chapter.offsetHeight > contents.clientHeight) contents.scrollTop = chapter.offsetTop - 80;
}
contents.addEventListener("toggle", revealChapter);
document.addEventListener("turned", () => requestAnimationFrame(revealChapter));
revealChapter();
