#pragma once

#include <emscripten.h>

#include <optional>
#include <tuple>

#include "Exercises.h"
#include "browser/Parcel.h"

namespace rostrum::lessons {

/// The learner's function, as the page last compiled it.
template <class Signature>
struct Remote;

template <class Result, class... Inputs>
struct Remote<Result(Inputs...)> {
    /// Nothing if the page has no function, or has had to stop it.
    static std::optional<Result> TryCall(Inputs... inputs) {
        Parcel::Bytes bytes{};
        Parcel(bytes).Put(inputs...);
        if (!EM_ASM_INT(return Module.imports.call(HEAPU8.subarray($0, $0 + $1)), bytes.data(), bytes.size()))
            return {};
        return Parcel(bytes).Take<Result>();
    }

    static Result Call(Inputs... inputs) { return TryCall(inputs...).value_or(NotWritten()); }

private:
    static Result NotWritten() { return NotWrittenYet(); }
};

/// Calls `visit` with the item of a tuple that belongs to the lesson of that number.
void VisitLesson(const auto& all, int number, const auto& visit) {
    std::apply([&](auto... each) { ((--number == 0 ? visit(each) : void()), ...); }, all);
}

}  // namespace rostrum::lessons
