// What can be said of the dailies without Python. sitebuild/daily_themes.py writes the files.
"use strict";

const DAY = 24 * 60 * 60 * 1000;
const dailiesByLanguage = new Map();

/** A language's file, or null. Its users then do without, since Python opens the same puzzles. */
function dailiesIn(language) {
  if (!dailiesByLanguage.has(language)) {
    const path = `${language === "en" ? "data" : `languages/${language}`}/dailies.json`;
    dailiesByLanguage.set(language, fetch(path).then((response) => response.json()).catch(() => null));
  }
  return dailiesByLanguage.get(language);
}

/** The user's own date. A day is a Date at midnight UTC, so that days are all equally long. */
function localDay() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Writes a day as the lobby does, in an element of app/parts/date_placeholder.py. */
function writeDay(time, day) {
  const { form, weekdays, months } = JSON.parse(time.dataset.words);
  const parts = [weekdays.at(day.getUTCDay() - 1), day.getUTCDate(), months[day.getUTCMonth()]];
  time.textContent = form.replace(/\{(\d)\}/g, (_, number) => parts[number]);
}

/** A daily's theme or, where that is a secret, its teaser. */
function dailyTitle({ firstDay, titles }, game, day) {
  return titles[game].at(((day - new Date(firstDay)) / DAY) % titles[game].length);
}
