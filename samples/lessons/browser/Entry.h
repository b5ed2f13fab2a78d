// What the page compiles in front of the learner's file: the way in, and a limit on how long it may run.
// The page defines EXERCISE as the function's name. docs/site/worker/learner.ts is the other side.
#pragma once

#include <cstdio>
#include <tuple>

#include "Exercises.h"
#include "browser/Parcel.h"

namespace rostrum::lessons::entry {

inline Parcel::Bytes parcel;
inline int fuel = 0;

template <class Result, class... Inputs>
void Answer(Result (*function)(Inputs...)) {
    Parcel question(parcel);
    const std::tuple<Inputs...> inputs{question.Take<Inputs>()...};  // braces take them from left to right
    Parcel(parcel).Put(std::apply(function, inputs));
}

extern "C" {

[[clang::import_name("outOfFuel")]] void OutOfFuel();

[[clang::export_name("getParcel")]] void* GetParcel() { return parcel.data(); }
[[clang::export_name("call")]] void Call() {
    Answer(learner::EXERCISE);
    std::fflush(nullptr);  // or what it has printed would wait in a buffer
}
[[clang::export_name("refuel"), clang::no_sanitize("coverage")]] void Refuel(int steps) { fuel = steps; }

[[clang::export_name("burn"), clang::no_sanitize("coverage")]] void Burn(int steps) { fuel -= steps; }

/// With -fsanitize-coverage the compiler calls this after every branch, so that no loop can go round without it.
void __sanitizer_cov_trace_pc() {
    if (--fuel < 0) OutOfFuel();
}
}

}  // namespace rostrum::lessons::entry
