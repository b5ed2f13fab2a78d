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
    static constexpr std::size_t TrialCount = 200;

    Exercise(Description about, Function solution) : About(std::move(about)), Solution(solution) {}

    /// A mistake that is looked for alone.
    void Plant(Mistake mistake, Function function) {
        About.Mistakes.push_back(std::move(mistake));
        Mistaken.push_back(function);
    }

    /// A mistake that is also looked for together with the others that `Attempt` can make.
    template <Result (*Attempt)(Slips, Inputs...), auto Slip>
    void Plant(Mistake mistake) {
        mistake.Slip = Slips(Slip);
        Plant(std::move(mistake), [](Inputs... inputs) { return Attempt(Slips(Slip), inputs...); });
        WithSlips = Attempt;
    }

    /// What a function with just those mistakes returns.
    [[nodiscard]] Result Imitate(const Suspects& mistakes, Inputs... inputs) const {
        if (mistakes.size() == 1) return Mistaken[mistakes.front()](inputs...);
        Slips slips;
        for (const std::size_t mistake : mistakes) slips.Add(About.Mistakes[mistake].Slip);
        return WithSlips(slips, inputs...);
    }

    [[nodiscard]] Verdict Check(const std::function<Result(Inputs...)>& yours) const {
        std::vector<std::tuple<Inputs...>> tried{Example};
        for (Dice dice; tried.size() < TrialCount;) tried.push_back(Invent(dice));

        const auto runTrial = [&](Inputs... inputs) {
            return Trial{{Value(inputs)...}, Solution(inputs...), yours(inputs...)};
        };
        std::vector<Trial> trials;
        trials.reserve(tried.size());
        for (const std::tuple<Inputs...>& inputs : tried) trials.push_back(std::apply(runTrial, inputs));

        return Judge(About, trials, [&](const Suspects& mistakes, std::size_t trial) -> Value {
            return std::apply([&](Inputs... inputs) { return Imitate(mistakes, inputs...); }, tried[trial]);
        });
    }

    Description About;
    Function Solution;
    std::vector<Function> Mistaken;  ///< One for each of About.Mistakes.
    Result (*WithSlips)(Slips, Inputs...) = nullptr;
    /// The page's worked example. It is tried first, so that a report can be followed there.
    std::tuple<Inputs...> Example;
    std::tuple<Inputs...> (*Invent)(Dice&) = nullptr;
};

}  // namespace rostrum::lessons
