#pragma once

#include "checker/Exercise.h"
#include "kit/Stage.h"

namespace rostrum::lessons {

/// A stage that also hands out the exercise's function, in the version that the user has chosen.
template <class Signature>
class Lesson : public Stage {
public:
    Lesson(Window& window, const Exercise<Signature>& exercise, Signature* yours, std::string hint)
        : Stage(window, exercise.About, exercise.Check(yours), std::move(hint)), m_exercise(exercise), m_yours(yours) {}

    [[nodiscard]] Signature* GetSolution() const { return m_exercise.Solution; }

    /// It may return anything, NaN included.
    [[nodiscard]] Signature* GetFunction() const {
        if (GetMistake()) return m_exercise.Mistaken[*GetMistake()];
        return UsesYours() ? m_yours : GetSolution();
    }

private:
    Exercise<Signature> m_exercise;
    Signature* m_yours;
};

}  // namespace rostrum::lessons
