// Puts the page in the user's language before anything is painted, and lets them choose another.
// The build writes this into the head of index.html, so that English waits for no further file.
// Its syntax is that of 2019, like that of boot.js, which waits for `pageIsWorded`.
"use strict";
window.pageIsWorded = (() => {
  const DIRECTIONS = {}; // of writing, by language; the build fills them in
  const KEY = "wordsearch:settings:language";
  const html = document.documentElement;

  function storedLanguage() {
    try {
      return JSON.parse(localStorage.getItem(KEY)).language;
    } catch {
      return null; // none has been chosen, or storage is blocked
    }
  }

  function store(language) {
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: 1, language }));
      return true;
    } catch {
      return false;
    }
  }

  /** The first that we have of the address's language, the chosen one, and the browser's. */
  function wantedLanguage() {
    const tags = [new URLSearchParams(location.search).get("lang"), storedLanguage(), ...navigator.languages];
    const codes = tags.map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]);
    return codes.find((code) => Object.keys(DIRECTIONS).includes(code)) || "en";
  }

  async function fetchFile(language, name) {
    const response = await fetch(`languages/${language}/${name}`);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  async function putInto(language) {
    const isParsed = new Promise((carryOn) => document.addEventListener("readystatechange", carryOn, { once: true }));
    html.classList.add("awaiting-words");
    try {
      const [body] = await Promise.all([fetchFile(language, "body.html"), isParsed]);
      document.body.innerHTML = body;
      Object.assign(html, { lang: language, dir: DIRECTIONS[language] });
    } catch {
      // The page stays English.
    }
    html.classList.remove("awaiting-words");
  }

  function addressWith(language) {
    const address = new URL(location);
    if (language) address.searchParams.set("lang", language);
    else address.searchParams.delete("lang");
    return address;
  }

  async function changeTo(language) {
    try {
      // Half a language would be remembered, and then keep the site from starting offline.
      if (language !== "en") await Promise.all(["body.html", "sentences.mo.z"].map((name) => fetchFile(language, name)));
    } catch {
      Object.assign(document.getElementById("language-trouble"), { hidden: false }).scrollIntoView();
      return;
    }
    // Where the choice cannot be stored, the address holds it.
    history.replaceState(history.state, "", addressWith(store(language) ? "" : language));
    scrollTo(0, 0); // the links are at the foot of the page, and a reload would stay there
    location.reload();
  }

  addEventListener("click", (event) => {
    const link = event.target.closest && event.target.closest("#languages a");
    if (!link) return;
    // A reload would lose what the browser has refused to save, so that tab stays as it is.
    const hasUnsavedWork = !document.getElementById("unsaved").hidden;
    Object.assign(link, { href: addressWith(link.lang), target: hasUnsavedWork ? "_blank" : "" });
    if (hasUnsavedWork || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    changeTo(link.lang);
  });

  const language = wantedLanguage();
  return language === "en" ? null : putInto(language);
})();
