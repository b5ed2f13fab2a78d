// Puts the result of a check into words. All that came from the learner or the compiler goes in as text.
import type { Problem, Result } from "../worker/messages.ts";
import { make } from "./dom.ts";

const showText = (text: string) => make("pre", { tabIndex: 0 }, text.replaceAll(/^ {4}/gm, ""));
const fold = (title: string, text: string, open = false) =>
    text ? [make("details", { open }, make("summary", {}, title), make("pre", { tabIndex: 0 }, text))] : [];
const say = (words: string) => make("p", { className: "summary" }, words);

export function listProblems(result: Result): Problem[] {
    if (result.kind === "unavailable") return [];
    return result.kind === "stopped" ? [result.crash, ...result.problems] : result.problems;
}

/** `goTo` puts the editor's caret on a problem. */
export function showResult(result: Result, goTo: (problem: Problem) => void) {
    if (result.kind === "unavailable")
        return make(
            "div",
            { className: "bad" },
            say("The compiler did not run."),
            make("p", {}, `${result.reason} Press Check to try again.`),
        );

    const problems = listProblems(result).map((problem) => {
        const place = problem.line > 0 ? make("button", { onclick: () => goTo(problem) }, `Line ${problem.line}`) : "";
        return make(
            "p",
            { className: "problem" },
            place,
            problem.severity === "warning" ? " Warning: " : " ",
            problem.message,
        );
    });
    const log = fold("All that the compiler said", result.log);
    if (result.kind === "refused")
        return make("div", { className: "bad" }, say("It does not compile yet."), ...problems, ...log);

    const printed = fold("What your code printed", result.printed, true);
    if (result.kind === "stopped") {
        const input = result.input ? [make("p", {}, "Its input was:"), showText(result.input)] : [];
        return make(
            "div",
            { className: "bad" },
            say("Your function was stopped."),
            ...problems,
            ...input,
            ...printed,
            ...log,
        );
    }

    const { passed, summary, mistakes, table } = result.verdict;
    return make(
        "div",
        { className: passed ? "good" : "bad" },
        say(summary),
        ...mistakes.map(({ name, advice }) =>
            make("p", { className: "mistake" }, make("b", {}, `Mistake: ${name}.`), ` ${advice}`),
        ),
        table ? showText(table) : "",
        make("a", { className: "see", href: "#program" }, "See it draw"),
        ...problems,
        ...printed,
        ...log,
    );
}

export const showWaiting = (words: string, share?: number) =>
    make("div", {}, make("p", {}, words), make("progress", share === undefined ? {} : { value: share }));
