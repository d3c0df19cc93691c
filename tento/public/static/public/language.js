// A language link asks for one page in that language. The cookie carries the choice to the others.

const YEAR = 365 * 24 * 3600;

document.addEventListener("click", ({ target }) => {
  const language = target.closest("[data-language]")?.dataset.language;
  if (language) document.cookie = `django_language=${language}; path=/; max-age=${YEAR}; samesite=lax`;
});
