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

contents.addEventListener("click", ({ target }) => {
  if (target.closest("a") && contents.matches(":popover-open")) contents.hidePopover();
});

// The menu is longer than the screen, and the open chapter may be far down it.
function revealChapter() {
  const chapter = contents.querySelector("li.current");
  if (chapter && chapter.offsetTop + chapter.offsetHeight > contents.clientHeight) contents.scrollTop = chapter.offsetTop - 80;
}
contents.addEventListener("toggle", revealChapter);
revealChapter();
