// What the shell itself says. This file is in the JavaScript of 2009, so that any browser can say that it is too old.

var notice = (function () {
  var failure = document.getElementById("failure");

  // The language that the address names, or else the browser's, as `interface_language` in web/forms.py chooses it.
  function language(address) {
    var given = [/[?&]ui=([^&#,%]*)/, /[?&]lang=([^&#,%]*)/].map(function (pattern) {
      return (pattern.exec(address) || ["", ""])[1];
    });
    var known = given.concat(navigator.languages || navigator.language || []).map(function (tag) {
      return tag.toLowerCase().split("-")[0];
    }).filter(function (lang) {
      return WORDS.hasOwnProperty(lang);
    });
    return known[0] || "en";
  }

  function say(key) {
    document.documentElement.lang = language(location.hash);
    return WORDS[document.documentElement.lang][key];
  }

  function complain(key) {
    failure.removeAttribute("hidden");
    failure.firstChild.textContent = say(key);
    failure.lastChild.textContent = say("close");
    failure.lastChild.focus();
  }

  failure.lastChild.onclick = function () {
    failure.setAttribute("hidden", "");
  };
  return { language: language, say: say, complain: complain };
})();

// Every browser that is modern enough has WebAssembly, unless a policy has switched it off.
var isModern = !!(window.Worker && window.DecompressionStream);
var isAble = isModern && !!window.WebAssembly;
var shellRuns = false; // stays so in a browser that cannot read the shell's scripts

addEventListener("load", function () {
  if (!document.getElementById("end")) notice.complain("damaged");
  else if (!shellRuns) notice.complain(isModern && !window.WebAssembly ? "blocked" : "old");
});
