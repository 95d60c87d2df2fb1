// Search boxes. Each filters the `data-text` items of the list that its `data-filter` names.
//
// An item shows if it has every word that was typed, in any order. Beside that:
//   data-spare="WORDS"  it shows only during a search, and then only if one of any WORDS was typed
//   data-prose          its paragraphs are searched too, and the sentence with the hit is quoted under its title
// The list's `data-none` says so when nothing is found.

const ENDING = "(?:e|e?s|ed|ing|y|ie[sd]|ous)";
const STEM = new RegExp(`^(.{3,}?)${ENDING}?$`);
const SMALL_WORDS = /^(an?|the|of|in|into|on|to|and|by|from|s)$/;

/** Returns the text in lower case and without accents. */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Returns what finds a word: the start of any word, or the same word with another ending. */
function patternOf(word) {
  // Only a to z mark where words begin, and other scripts may have no spaces.
  if (!/^[a-z]/.test(word)) return new RegExp(word, "g");
  const stem = (word.match(STEM)?.[1] ?? word).replace(/(..(.))\2$/, "$1");
  return new RegExp(`\\b(?:${word}\\w*|${stem}${stem.at(-1)}?${ENDING}?\\b)`, "g");
}

function patternsOf(typed) {
  const words = plain(typed).match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => !SMALL_WORDS.test(word));
  return (telling.length ? telling : words).map(patternOf);
}

const hitsIn = (text, patterns) => patterns.filter((pattern) => plain(text).search(pattern) >= 0).length;

/** Puts the article's best sentence under its title, and one that is named for the words before the rest. */
function quote(article, patterns) {
  const sentences = article.lastElementChild.textContent.replace(/([.?])\s/g, "$1\n").split("\n");
  const best = sentences.reduce((one, other) => (hitsIn(other, patterns) > hitsIn(one, patterns) ? other : one));
  article.querySelector("small").textContent = patterns.length ? best : "";
  article.style.order = -hitsIn(article.dataset.text, patterns);
}

function* rangesIn(article, patterns) {
  const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    for (const { 0: hit, index } of patterns.flatMap((pattern) => [...plain(node.data).matchAll(pattern)])) {
      yield new StaticRange({ startContainer: node, startOffset: index, endContainer: node, endOffset: index + hit.length });
    }
  }
}

function filter(list, typed) {
  const patterns = patternsOf(typed);
  const articles = [];
  for (const item of list.querySelectorAll("[data-text]")) {
    const { text, spare, prose } = item.dataset;
    const isAsked = spare === undefined || hitsIn(spare || text, patterns) > 0;
    item.hidden = !isAsked || hitsIn(prose === undefined ? text : `${text} ${item.textContent}`, patterns) < patterns.length;
    if (prose !== undefined && !item.hidden) articles.push(item);
  }
  for (const article of articles) quote(article, patterns);
  CSS.highlights?.set("found", new Highlight(...articles.flatMap((article) => [...rangesIn(article, patterns)])));
  const none = list.querySelector("[data-none]");
  none.textContent = list.querySelector("[data-text]:not([hidden])") ? "" : `${none.dataset.none} “${typed.trim()}”.`;
}

export function applyFilters() {
  for (const input of document.querySelectorAll("input[data-filter]")) filter(document.getElementById(input.dataset.filter), input.value);
}

addEventListener("input", ({ target }) => target.matches("[data-filter]") && applyFilters());
