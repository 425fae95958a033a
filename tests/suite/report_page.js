// Uses the report as a reader would, and replaces the page with what it saw. The script element's
// `data-visit` says which of the visits to make.
(async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const names = () => all("#list span").map((span) => span.textContent);
  const topImage = () => getComputedStyle(all("#stage img").at(-1));
  const after = async (...keys) => {
    for (const key of keys) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    await new Promise((resolve) => setTimeout(resolve, 500));
    return {
      name: all("#name")[0].textContent,
      widths: all("#stage img").map((image) => image.clientWidth),
      stack: all(".stack")[0].className,
    };
  };

  async function views() {
    const seen = { names: names(), new: await after() };
    seen.side = await after("ArrowDown");
    seen.slider = await after("2", "ArrowRight");
    seen.clip = topImage().clipPath;
    seen.blink = await after("3");
    seen.animation = topImage().animationName;
    seen.zoomedDiff = await after("4", "+");
    seen.rendering = topImage().imageRendering;
    const { left, top, width } = all(".bounds")[0].style;
    seen.box = [left, top, width];
    await after("/");
    document.activeElement.value = "ONE/";
    document.activeElement.dispatchEvent(new Event("input"));
    seen.filtered = names();
    seen.title = document.title;
    return seen;
  }

  async function ticks() {
    /** @param {string[]} keys */
    const sizeAfter = async (...keys) => {
      await after(...keys);
      const [image] = all("#stage img");
      const fits = (port) => port.scrollWidth <= port.clientWidth && port.scrollHeight <= port.clientHeight;
      return { isWhole: all(".port").every(fits), isEnlarged: image.clientWidth > image.naturalWidth };
    };
    const checked = () => all("#list input").map((box) => box.checked);
    const seen = { large: await sizeAfter(), zoomed: await sizeAfter("+"), fitted: await sizeAfter("f") };
    seen.tiny = await sizeAfter("j", "j");
    const { left, width, height } = all(".mask")[0].style;
    seen.mask = [left, width, height];
    all("#tick-all")[0].click();
    seen.all = checked();
    all("#tick-none")[0].click();
    seen.none = all("#command")[0].value;
    for (const index of [2, 2, 0]) all("#list input")[index].click();
    await after("j", " ");
    seen.ticked = checked();
    seen.command = all("#command")[0].value;
    return seen;
  }

  const seen = await { views, ticks }[document.currentScript.dataset.visit]();
  document.documentElement.textContent = `SEEN${JSON.stringify(seen)}SEEN`;
})();
