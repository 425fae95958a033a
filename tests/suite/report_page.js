// Uses the report as a reader would, and replaces the page with what it saw.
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
  document.documentElement.textContent = `SEEN${JSON.stringify(seen)}SEEN`;
})();
