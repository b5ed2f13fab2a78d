// Compiles the learner's code and checks it, away from the page, so that reading and dragging go on meanwhile.
import { loadCompiler } from "./compiler.ts";
import { Learner } from "./learner.ts";
import type { Answer, Problem, Question, Result, Verdict } from "./messages.ts";

/** samples/lessons/browser/checker.cpp, which is the checker of ./run check. */
interface CheckerModule {
    default(this: void, options: object): Promise<{ _CheckLesson(number: number): number }>;
}

const answer = (message: Answer) => postMessage(message);
const report = (words: string, share?: number) => answer({ kind: "progress", words, share });
const locateFile = (name: string) => new URL(`../programs/${name}${EDITION}`, import.meta.url).href;
const compiler = loadCompiler(report);

async function check(question: Question): Promise<Result> {
    const compile = await compiler;
    report("Compiling…");
    const { module, ...compiled } = await compile(question);
    if (!module) return { kind: "refused", ...compiled };

    let crash: Problem | undefined;
    const learner = new Learner(module, (problem) => (crash = problem));
    const told: Record<string, string[]> = { summary: [], table: [], name: [], advice: [], fatalInput: [] };
    const imports = {
        call: (parcel: Uint8Array) => learner.call(parcel),
        tell: (part: string, text: string) => told[part].push(text),
    };
    const { default: load } = (await import(locateFile("checker.js"))) as CheckerModule;
    const passed = (await load({ imports, locateFile }))._CheckLesson(question.number) !== 0;

    const { printed } = learner;
    if (crash) return { kind: "stopped", crash, input: told.fatalInput[0], printed, ...compiled };
    const mistakes = told.name.map((name, i) => ({ name, advice: told.advice[i] }));
    const verdict: Verdict = { passed, summary: told.summary[0], table: told.table[0], mistakes };
    return { kind: "judged", verdict, module, printed, ...compiled };
}

onmessage = ({ data }: MessageEvent<Question>) => {
    // If it fails, so will the check that follows, which tells why.
    if (data.isRehearsal) return void compiler.then((compile) => compile(data)).catch(() => {});
    check(data).then(answer, (error) => {
        answer({ kind: "unavailable", reason: `It could not be fetched, or it gave up (${String(error)}).` });
    });
};
