// What the page and its worker say to each other.

export interface Question {
    number: number;
    file: string;
    /** Of the function. */
    name: string;
    code: string;
    /** It gets no answer. The compiler is slow only the first time that it runs. */
    isRehearsal?: boolean;
}

export interface Problem {
    severity: "error" | "warning";
    message: string;
    /** From 1. It is 0 for a problem with no place in the learner's file. */
    line: number;
    /** From 1, in bytes. */
    column: number;
}

export interface Verdict {
    passed: boolean;
    summary: string;
    mistakes: { name: string; advice: string }[];
    table: string;
}

export interface Compiled {
    problems: Problem[];
    log: string;
}

export type Result =
    | { kind: "unavailable"; reason: string }
    | ({ kind: "refused" } & Compiled)
    | ({ kind: "stopped"; crash: Problem; input: string; printed: string } & Compiled)
    | ({ kind: "judged"; verdict: Verdict; module: WebAssembly.Module; printed: string } & Compiled);

export type Answer = Result | { kind: "progress"; words: string; share?: number };
