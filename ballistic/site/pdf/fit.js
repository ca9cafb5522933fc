// Paper cannot scroll. A table or formula too wide for a column takes the page's width, and shrinks if it must.
const COLUMN = 325;
const PAGE = 675;

addEventListener("beforeprint", () => {
  const blocks = [...document.querySelectorAll("article :is(.table > table, .dataframe, .formulas)")];
  for (const block of blocks) block.classList.add("measured");
  const widths = blocks.map((block) => block.offsetWidth);
  blocks.forEach((block, place) => {
    block.classList.remove("measured");
    if (widths[place] > COLUMN) block.closest("section > *").classList.add("page-wide");
    if (widths[place] > PAGE) block.style.zoom = PAGE / widths[place];
  });
});
