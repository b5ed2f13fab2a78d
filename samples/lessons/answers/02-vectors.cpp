#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector2D SolveStepTowards(Vector2D from, Vector2D target, double step) {
    const Vector2D offset = target - from;
    const double distance = offset.Length();
    return distance <= step ? target : from + offset / distance * step;
}

}  // namespace

Exercise<decltype(learner::StepTowards)> answers::StepTowards() {
    const Description about{.Number = 2,
                            .Title = "Vectors",
                            .FileStem = "02-vectors",
                            .Function = "StepTowards",
                            .InputNames = {"from", "target", "step"}};
    Exercise<decltype(learner::StepTowards)> exercise(about, SolveStepTowards);
    exercise.Example = {{-3, -1}, {5, 5}, 3};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        const Vector2D from = dice.Point(9);
        const bool hasArrived = dice.Whole(1, 10) == 1;
        return {from, hasArrived ? from : dice.Point(9), dice.Whole(3, 16) / 2.0};
    };

    exercise.Plant({"overshoots",
                    "When the target is nearer than one step, a whole step jumps past it. Stop on the target instead."},
                   [](Vector2D from, Vector2D target, double step) -> Vector2D {
                       return from + (target - from).Normalized() * step;
                   });
    exercise.Plant({"not normalised",
                    "The offset is as long as the whole way. Divide it by its length before you multiply by the step."},
                   [](Vector2D from, Vector2D target, double step) -> Vector2D {
                       return Distance(from, target) <= step ? target : from + (target - from) * step;
                   });
    exercise.Plant({"backwards", "The arrow from one point to another is the end minus the start: target - from."},
                   [](Vector2D from, Vector2D target, double step) -> Vector2D {
                       return Distance(from, target) <= step ? target : from + (from - target).Normalized() * step;
                   });
    exercise.Plant({"a move, not a place", "That is how far to move. Add it to the point that you start from."},
                   [](Vector2D from, Vector2D target, double step) -> Vector2D {
                       return Distance(from, target) <= step ? target : (target - from).Normalized() * step;
                   });
    exercise.Plant({"divides by zero",
                    "On the target the distance is 0, and 0 / 0 is not a number. Test the distance before you divide."},
                   [](Vector2D from, Vector2D target, double step) -> Vector2D {
                       const double distance = Distance(from, target);
                       return from + (target - from) / distance * std::fmin(step, distance);
                   });
    return exercise;
}

}  // namespace rostrum::lessons
