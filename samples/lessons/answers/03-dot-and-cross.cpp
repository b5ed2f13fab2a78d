#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector2D SolveAheadAndLeft(Vector2D guard, Vector2D facing, Vector2D thief) {
    const Vector2D forward = facing.Normalized(), offset = thief - guard;
    return {Dot(forward, offset), Cross(forward, offset)};
}

}  // namespace

Exercise<decltype(learner::AheadAndLeft)> answers::AheadAndLeft() {
    const Description about{.Number = 3,
                            .Title = "Dot and cross",
                            .FileStem = "03-dot-and-cross",
                            .Function = "AheadAndLeft",
                            .InputNames = {"guard", "facing", "thief"}};
    Exercise<decltype(learner::AheadAndLeft)> exercise(about, SolveAheadAndLeft);
    exercise.Example = {{-2, -1}, {4, 3}, {0, 3}};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        return {dice.Point(9), dice.Direction(5), dice.Point(9)};
    };

    exercise.Plant({"wrong order", "Swapping a cross product's vectors swaps left and right. The facing goes first."},
                   [](Vector2D guard, Vector2D facing, Vector2D thief) -> Vector2D {
                       return {Dot(facing.Normalized(), thief - guard), Cross(thief - guard, facing.Normalized())};
                   });
    exercise.Plant({"not normalised", "Both products grow with the length of the facing. Make that 1 first."},
                   [](Vector2D guard, Vector2D facing, Vector2D thief) -> Vector2D {
                       return {Dot(facing, thief - guard), Cross(facing, thief - guard)};
                   });
    exercise.Plant(
        {"measured from the origin",
         "The thief's position is an arrow from the origin. You need the one from the guard: thief - guard."},
        [](Vector2D, Vector2D facing, Vector2D thief) -> Vector2D {
            return {Dot(facing.Normalized(), thief), Cross(facing.Normalized(), thief)};
        });
    exercise.Plant({"backwards", "The arrow from the guard to the thief is the end minus the start: thief - guard."},
                   [](Vector2D guard, Vector2D facing, Vector2D thief) -> Vector2D {
                       return {Dot(facing.Normalized(), guard - thief), Cross(facing.Normalized(), guard - thief)};
                   });
    exercise.Plant(
        {"distance lost", "Normalising the offset too leaves only a cosine and a sine. Normalise just the facing."},
        [](Vector2D guard, Vector2D facing, Vector2D thief) -> Vector2D {
            const Vector2D forward = facing.Normalized(), towards = (thief - guard).Normalized();
            return {Dot(forward, towards), Cross(forward, towards)};
        });
    exercise.Plant({"lost minus", "The cross product subtracts: a.X * b.Y - a.Y * b.X."},
                   [](Vector2D guard, Vector2D facing, Vector2D thief) -> Vector2D {
                       const Vector2D forward = facing.Normalized(), offset = thief - guard;
                       return {Dot(forward, offset), forward.X * offset.Y + forward.Y * offset.X};
                   });
    return exercise;
}

}  // namespace rostrum::lessons
