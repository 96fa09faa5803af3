// What the front door does without Python. boot.js fetches this when the door is first shown.
"use strict";
(() => {
  const LONGEST_SLEEP = 30_000; // as in app/days.py
  const doorInView = () => document.querySelector("main > .door");

  async function showToday() {
    const door = doorInView();
    if (!door) return;
    writeDay(door.querySelector("time"), localDay());
    for (const line of door.querySelectorAll(".door-theme")) {
      const known = await dailiesIn(line.lang);
      if (known) line.textContent = dailyTitle(known, line.dataset.game, localDay());
    }
  }

  // A file that is dropped or pasted here is for Solve. The page changes at once, so that the
  // event goes on to Solve's own listeners.
  function takeFileToSolve({ dataTransfer, clipboardData }) {
    if (!doorInView() || !(dataTransfer ?? clipboardData).files.length) return;
    const oldURL = location.href;
    history.pushState(null, "", "#/solve");
    dispatchEvent(new HashChangeEvent("hashchange", { oldURL }));
  }

  function showEachNewDay() {
    showToday();
    setTimeout(showEachNewDay, Math.min(new Date().setHours(24, 0, 0, 0) - Date.now(), LONGEST_SLEEP));
  }

  showEachNewDay();
  addEventListener("page-shown", showToday);
  document.addEventListener("visibilitychange", showToday); // timers stand still in a sleeping phone
  for (const kind of ["drop", "paste"]) addEventListener(kind, takeFileToSolve, true);
})();
