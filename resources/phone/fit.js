// Text in a box of a fixed size: it is as large as its style sheet wishes, or as the box allows.

const SMALLEST = 10; // pixels

function overflows(box) {
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;
}

/** All boxes are halved towards their size together, since each measurement costs a layout of the page. */
export function fitText() {
  const boxes = [...document.querySelectorAll(".fit")];
  for (const box of boxes) box.style.fontSize = "";
  let searches = boxes.filter(overflows).map((box) =>
    ({ box, fits: SMALLEST, fails: Math.ceil(parseFloat(getComputedStyle(box).fontSize)) }));
  while (searches.length) {
    for (const each of searches) {
      each.size = Math.floor((each.fits + each.fails) / 2);
      each.box.style.fontSize = `${Math.max(each.size, SMALLEST)}px`;
    }
    searches = searches.filter((each) => each.size > each.fits);
    for (const each of searches) each[overflows(each.box) ? "fails" : "fits"] = each.size;
  }
}
