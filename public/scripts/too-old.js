// Tells a browser that is too old so. It is a script of its own, in old syntax, because such a browser may not parse the others.
(function () {
  // Chrome has had `dvh` since 108, Safari range queries since 16.4, and Firefox `:has()` since 121.
  const isRecent =
    "CSS" in window &&
    CSS.supports("height", "1dvh") &&
    CSS.supports("selector(:has(a))") &&
    matchMedia("(width >= 0px)").matches;
  const problem = document.getElementById("start-problem");
  if (isRecent || !problem) return;
  document.documentElement.setAttribute("data-too-old", "");
  problem.textContent =
    "This browser is too old for d4 Table, which needs Safari 16.4, Chrome 108 or Firefox 121, or later. Your saved games are untouched.";
})();
