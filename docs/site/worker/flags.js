// The build precompiles the headers, and the worker compiles the learner's file. The two must agree on these.

/** The driver knows of no sanitizers for this target, so these go straight to the compiler. */
const SAFEGUARDS = [
    "-fsanitize=null,array-bounds,integer-divide-by-zero",
    ...["type=3", "trace-pc", "no-prune"].map((option) => `-fsanitize-coverage-${option}`),
].flatMap((flag) => ["-Xclang", flag]);

/** The warnings are those of ./run check. Without optimisation, an endless loop stays one. */
export const FLAGS = [
    ...["-std=c++20", "-I.", "-O0", "-ffp-contract=off", "-fno-exceptions", "-Wall", "-Werror=return-type"],
    ...["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST", "-ferror-limit=5", "-fno-color-diagnostics"],
    ...["-Xclang", "-fno-pch-timestamp", ...SAFEGUARDS],
];
