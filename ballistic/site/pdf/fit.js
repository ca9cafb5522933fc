// Paper cannot scroll. A table or formula too wide for a column takes the page's width, and shrinks if it must.
const COLUMN = 325;
const PAGE = 675;
// In widths.
const TALLEST = 1.5;

addEventListener("beforeprint", () => {
  const blocks = [...document.querySelectorAll("article :is(.table > table, .dataframe, .formulas)")];
  for (const block of blocks) block.classList.add("measured");
  const widths = blocks.map((block) => block.offsetWidth);
  blocks.forEach((block, place) => {
    block.classList.remove("measured");
    if (widths[place] > COLUMN) block.closest("section > *").classList.add("page-wide");
    if (widths[place] > PAGE) block.style.zoom = PAGE / widths[place];
  });
  // So does a strip of pictures that would leave a long gap in the column before it.
  for (const plate of document.querySelectorAll("article figure.plate")) {
    const shapes = [...plate.querySelectorAll("svg.picture")].map((picture) => picture.viewBox.baseVal);
    const tall = shapes.reduce((sum, shape) => sum + shape.height / shape.width, 0) > TALLEST;
    if (tall && shapes.length > 1) plate.closest("section > *").classList.add("page-wide");
  }
});
