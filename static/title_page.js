// While Python loads, a daily's short link shows its title page: the game, the day and the rules.
// The board must wait, since only Python can make it. boot.js fetches this for such a link.
"use strict";
(() => {
  const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "static/css/title_page.css" });
  const isStyled = new Promise((settle) => {
    style.onload = () => settle(true);
    style.onerror = () => settle(false);
  });
  document.head.append(style);

  /** The daily that the address names, if it is out. Python explains any other address. */
  async function linkedDaily() {
    const [, first, second, language = "en"] = location.hash.match(/^#\/play\/([a-z-]+)\/([\w-]*\w)(?:\/([a-z]{2,3}))?\W*$/) ?? [];
    const known = first && (await dailiesIn(language));
    if (!known) return null;
    const isToday = first === "today";
    const [game, day] = isToday ? [second, localDay()] : [first, new Date(second)];
    const isOut = day >= new Date(known.firstDay) && day - localDay() <= DAY;
    if (!isOut || !Object.hasOwn(known.titles, game)) return null;
    const isRealDate = isToday || day.toISOString().slice(0, 10) === second; // as 30 February is not
    return isRealDate ? { game, day, language, known } : null;
  }

  // The page is worded in the interface's language, and the theme in the daily's own.
  async function showTitlePage() {
    const [html, address] = [document.documentElement, location.hash];
    const [hasStyle, daily, worded] = await Promise.all([isStyled, linkedDaily(), dailiesIn(html.lang)]);
    if (location.hash !== address) return;
    document.getElementById("title-page")?.remove();
    if (!hasStyle || !daily || !worded || html.hasAttribute("data-ready")) return;
    const { game, day, language, known } = daily;
    const main = document.querySelector("main");
    main.insertAdjacentHTML("beforeend", worded.titlePages[known.rules][game]);
    const time = main.querySelector("#title-page time");
    writeDay(time, day);
    if (language !== html.lang) time.append(` · ${known.name}`);
    Object.assign(main.querySelector("#title-page .theme bdi"), { lang: language, textContent: dailyTitle(known, game, day) });
  }

  showTitlePage();
  addEventListener("page-shown", showTitlePage);
})();
