#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector2D SolveFollow(Vector2D camera, Vector2D target, double rate, double seconds) {
    return target + (camera - target) * std::exp(-rate * seconds);
}

}  // namespace

Exercise<decltype(learner::Follow)> answers::Follow() {
    const Description about{.Number = 11,
                            .Title = "Time, follow and shake",
                            .FileStem = "11-time",
                            .Function = "Follow",
                            .InputNames = {"camera", "target", "rate", "seconds"}};
    Exercise<decltype(learner::Follow)> exercise(about, SolveFollow);
    exercise.Example = {{0, 0}, {100, 40}, 5, 0.5};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        return {10 * dice.Point(20), 10 * dice.Point(20), dice.Whole(1, 9), dice.Whole(1, 40) / 100.0};
    };

    exercise.Plant(
        {"linear in time",
         "Closing rate * seconds of the gap is right only for very short frames. Long ones run ahead, then overshoot."},
        [](Vector2D camera, Vector2D target, double rate, double seconds) -> Vector2D {
            return camera + (target - camera) * (rate * seconds);
        });
    exercise.Plant({"per frame", "The frame's length plays no part, so a faster computer gets a faster camera."},
                   [](Vector2D camera, Vector2D target, double rate, double) -> Vector2D {
                       return target + (camera - target) * std::exp(-rate / 60);
                   });
    exercise.Plant({"shares swapped",
                    "exp(-rate * seconds) is the share of the gap that is left. The camera moves by 1 minus that."},
                   [](Vector2D camera, Vector2D target, double rate, double seconds) -> Vector2D {
                       return camera + (target - camera) * std::exp(-rate * seconds);
                   });
    exercise.Plant({"lost minus", "The gap grows. The exponent is negative: -rate * seconds."},
                   [](Vector2D camera, Vector2D target, double rate, double seconds) -> Vector2D {
                       return target + (camera - target) * std::exp(rate * seconds);
                   });
    exercise.Plant({"backwards", "The gap that is left points from the target back to the camera: camera - target."},
                   [](Vector2D camera, Vector2D target, double rate, double seconds) -> Vector2D {
                       return target + (target - camera) * std::exp(-rate * seconds);
                   });
    return exercise;
}

}  // namespace rostrum::lessons
