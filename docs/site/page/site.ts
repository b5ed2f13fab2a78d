// What every page starts with. The editor, the programs and the compiler are fetched only where they are needed.
import { find, remember } from "./dom.ts";
import { showWorld } from "./home.ts";
import { showSample } from "./program.ts";
import { showProgress } from "./progress.ts";
import { showLesson } from "./lesson.ts";
import { setUpSearch } from "./search.ts";

function switchTheme() {
    const { dataset } = document.documentElement;
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
    remember("theme", dataset.theme);
}

find(".theme").onclick = switchTheme;
setUpSearch();

const kind = document.body.className;
if (kind === "home") void showWorld();
if (kind === "sample") void showSample();
if (kind === "lesson") void showLesson();
if (document.getElementById("your-work")) showProgress();
