// node screenshot.js SITE OUT.png: the README's picture of the site, with two mistakes named. ./run figures calls it.
import { launch, serve } from "../../tests/browser/chromium.js";

const [site, picture] = process.argv.slice(2);
const [browser, server] = await Promise.all([launch(), serve(site)]);
const page = await browser.newPage({ viewport: { width: 1360, height: 780 }, colorScheme: "dark" });
page.setDefaultTimeout(120_000);
await page.goto(`${server.url}lessons/07-camera.html`);

await page.locator(".cm-line", { hasText: "NotWrittenYet" }).click({ clickCount: 3 });
await page.keyboard.insertText(`    return Matrix3x3::Scale(1 / zoom) * Matrix3x3::Rotation(degrees) *
           Matrix3x3::Translation(-position);\n`);
await page.getByRole("button", { name: "Check" }).click();
await page.waitForSelector(".mistake");
await page.locator("#exercise").evaluate((exercise) => exercise.scrollIntoView());
await page.waitForTimeout(1000); // for the program to draw
await page.screenshot({ path: picture });

await browser.close();
server.close();
