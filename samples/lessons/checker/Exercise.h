#pragma once

#include <tuple>
#include <utility>

#include "checker/Dice.h"
#include "checker/Verdict.h"

namespace rostrum::lessons {

template <class Signature>
struct Exercise;

/// A function to write, with its solution and its usual mistakes. The checker names those, and the program shows them.
template <class Result, class... Inputs>
struct Exercise<Result(Inputs...)> {
    using Function = Result (*)(Inputs...);
    static constexpr int TrialCount = 200;

    Exercise(Description about, Function solution) : About(std::move(about)), Solution(solution) {}

    void Plant(Mistake mistake, Function function) {
        About.Mistakes.push_back(std::move(mistake));
        Mistaken.push_back(function);
    }

    [[nodiscard]] Verdict Check(Function yours) const {
        std::vector<Trial> trials;
        Dice dice;
        for (int i = 0; i < TrialCount; ++i) {
            const auto attempt = [&](Inputs... inputs) {
                Trial trial{{Value(inputs)...}, Solution(inputs...), yours(inputs...), {}};
                for (const Function mistaken : Mistaken) trial.Mistaken.emplace_back(mistaken(inputs...));
                trials.push_back(std::move(trial));
            };
            std::apply(attempt, i == 0 ? Example : Invent(dice));
        }
        return Judge(About, trials);
    }

    Description About;
    Function Solution;
    std::vector<Function> Mistaken;  ///< One for each of About.Mistakes.
    /// The page's worked example. It is tried first, so that a report can be followed there.
    std::tuple<Inputs...> Example;
    std::tuple<Inputs...> (*Invent)(Dice&) = nullptr;
};

}  // namespace rostrum::lessons
