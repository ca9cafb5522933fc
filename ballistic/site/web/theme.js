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

document.getElementById("contents").addEventListener("click", ({ target, currentTarget }) => {
  if (target.closest("a") && currentTarget.matches(":popover-open")) currentTarget.hidePopover();
});
