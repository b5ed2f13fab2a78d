import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { isLesson, listPages } from "../../docs/site/build/project.js";
import { answers } from "./answers.js";
import { check, fillIn, look, phone, until, url, visit, waitForProgram, write } from "./visitor.js";

test("a learner takes every lesson", async (t) => {
    const page = await visit(t, "lessons/index.html");
    const stems = listPages()
        .filter(isLesson)
        .map((file) => path.basename(file, ".md"));
    for (const stem of stems)
        await t.test(stem, async () => {
            const [solution, right, wrong, name] = answers[stem];
            await page.goto(`${url}lessons/${stem}.html`);
            await waitForProgram(page);
            // In lesson 11 every camera ends on the target, and it is the graph below that differs.
            const see = () => (stem === "11-time" ? look(page, 0.78, 0.88) : look(page));
            const solved = await see();

            const mistaken = await check(page, fillIn(stem, solution.replace(right, wrong)));
            assert.match(mistaken, new RegExp(`Mistake: ${name}\\.`, "s"));
            await until(async () => (await see()) !== solved, "the mistake shows");
            const drawnWrong = await see();

            assert.match(await check(page, fillIn(stem, solution)), /is right on all 200 inputs/);
            await until(async () => (await see()) !== drawnWrong, "the mistake is gone");
        });
    await page.goto(`${url}lessons/index.html`);
    await until(async () => (await page.locator(".mark.passed").count()) === stems.length, "all are marked as passed");
});

test("code that goes wrong is explained, and the page lives on", async (t) => {
    const page = await visit(t, "lessons/01-pixels.html");
    await waitForProgram(page);
    const [solution, right, wrong] = answers["01-pixels"];
    const attempt = (/** @type {string} */ body) => check(page, fillIn("01-pixels", body));

    /** @type {[string, RegExp][]} */
    const cases = [
        ["return NotWrittenYet();", /is not written yet/],
        ["\nreturn {colum, 0};", /Line 11 use of undeclared identifier 'colum'/],
        ["if (row > 0) return {};", /Line 11 non-void function does not return a value/],
        ["\n\nreturn MM::Lerp(Texel{}, Texel{}, 0.5);", /Line 12 invalid operands/],
        ["Vector2D Missing(); return Missing();", /undefined symbol: .*Missing/],
        ["return {std::max(column + 0.5, 0), 0};", /Line 10 no matching .* of one type \('double' vs. 'int'\)/],
        [`int unused; ${solution}`, /is right on all.*Line 10 Warning: unused variable/s],
        ["while (true) {}", /stopped.*a loop that never ends.*column +11/s],
        ['for (;;) std::printf("%d\\n", row);', /a loop that never ends/],
        ["return PixelToWorld(column, row, width, height);", /call itself without end/],
        ["return {column / (row - row), 0};", /Line 10 It divided a whole number by zero/],
        ["Vector2D* none = nullptr;\nreturn {none->X, 0};", /Line 11 It used a null pointer/],
        ["int few[2] = {}; return {few[column], 0};", /Line 10 It went outside an array/],
        ["for (;;) new double[100000];", /ran out of memory/],
        ["std::abort();", /It crashed/],
        [`std::printf("<b>row</b> %d, ", row); ${solution}`, /is right on all.*<b>row<\/b> 2, /s],
        ['static_assert(false, "<img src=x>");', /Line 10 .*<img src=x>/],
    ];
    for (const [body, expected] of cases)
        await t.test(body.replaceAll("\n", " "), async () => assert.match(await attempt(body), expected));
    assert.equal(await page.locator(".exercise img[src]").count(), 0);

    await t.test("an error's button goes to its line", async () => {
        await attempt("\nreturn {colum, 0};");
        assert.equal(await page.locator(".cm-lintRange-error").innerText(), "colum");
        await page.getByRole("button", { name: "Line 11" }).click();
        await page.keyboard.type("X");
        await page.waitForSelector("text=Xcolum");
    });

    await t.test("a loop that only the program's inputs reach is stopped too", async () => {
        const solved = await look(page);
        await attempt(`static int calls = 0; if (++calls > 200) for (;;) {} ${solution}`);
        await page.waitForSelector("text=a loop that never ends");
        assert.match(await attempt(solution.replace(right, wrong)), /flipped Y/);
        await until(async () => (await look(page)) !== solved, "the program draws again");
    });
});

test("the compiler is fetched at the first check, and a failed download can be tried again", async (t) => {
    let requests = 0;
    const page = await visit(t, "lessons/01-pixels.html", phone, (page) =>
        page
            .context()
            .route("**/compiler/**/*.tar.bin", (route) =>
                ++requests === 1 ? route.fulfill({ status: 503 }) : route.continue(),
            ),
    );
    await waitForProgram(page);
    await page.locator(".cm-content").tap();
    assert.equal(requests, 0);

    const code = fillIn("01-pixels", answers["01-pixels"][0]);
    assert.match(await check(page, code), /The compiler did not run.*503/s);
    await page.getByRole("button", { name: "Check" }).tap();
    await page.waitForSelector(".result progress[value]");
    await page.waitForSelector("text=is right on all 200 inputs");
});

test("code that is changed during a check does not get the old code's verdict", async (t) => {
    let letThrough = () => {};
    const gate = new Promise((resolve) => (letThrough = () => resolve(undefined)));
    const page = await visit(t, "lessons/01-pixels.html", undefined, (page) =>
        page.context().route("**/compiler/**/*.tar.bin", (route) => gate.then(() => route.continue())),
    );
    await write(page, fillIn("01-pixels", answers["01-pixels"][0]));
    await page.keyboard.press("Control+Enter");
    await page.waitForSelector(".check[aria-disabled=true]");
    await write(page, "// something else");
    letThrough();
    await page.waitForSelector(".check[aria-disabled=false]");
    assert.match(await page.locator(".result").innerText(), /The code changed/);
});
