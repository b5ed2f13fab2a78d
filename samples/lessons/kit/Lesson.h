#pragma once

#include "checker/Exercise.h"
#include "kit/Stage.h"

namespace rostrum::lessons {

/// The learner's function. In a web page it changes while the program runs, and `CountEdits` tells when.
template <class Signature>
struct Yours {
    Yours(Signature* function, int (*countEdits)() = nullptr) : Function(function), CountEdits(countEdits) {}

    Signature* Function;
    int (*CountEdits)();
};

/// A stage that also hands out the exercise's function, in the version that the user has chosen.
template <class Signature>
class Lesson : public Stage {
public:
    Lesson(Window& window, const Exercise<Signature>& exercise, Yours<Signature> yours, std::string hint)
        : Stage(window, exercise.About, std::move(hint)), m_exercise(exercise), m_yours(yours) {}

    /// Shows the last frame and starts another. It sleeps until there is input, unless KeepMoving was called.
    [[nodiscard]] bool NextFrame() {
        if (!WaitForFrame()) return false;
        const int edits = m_yours.CountEdits ? m_yours.CountEdits() : 0;
        if (std::exchange(m_editsChecked, edits) != edits) SetVerdict(m_exercise.Check(m_yours.Function));
        BeginFrame();
        return true;
    }

    [[nodiscard]] Signature* GetSolution() const { return m_exercise.Solution; }

    /// It may return anything, NaN included.
    [[nodiscard]] Signature* GetFunction() const {
        if (GetMistake()) return m_exercise.Mistaken[*GetMistake()];
        return UsesYours() ? m_yours.Function : GetSolution();
    }

private:
    Exercise<Signature> m_exercise;
    Yours<Signature> m_yours;
    std::optional<int> m_editsChecked;
};

}  // namespace rostrum::lessons
