#include "answers/Answers.h"
#include "answers/Steps.h"

namespace rostrum::lessons {
namespace {

Matrix3x3 SolvePlaceChild(Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) {
    return worldFromParent * T(position) * R(degrees) * S(scale);
}

}  // namespace

Exercise<decltype(learner::PlaceChild)> answers::PlaceChild() {
    const Description about{.Number = 6,
                            .Title = "3×3 matrices, order and parents",
                            .FileStem = "06-order",
                            .Function = "PlaceChild",
                            .InputNames = {"worldFromParent", "position", "degrees", "scale"}};
    Exercise<decltype(learner::PlaceChild)> exercise(about, SolvePlaceChild);
    exercise.Example = {T({-4, -2}) * R(30), {4, 0}, 60, 0.75};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        return {Matrix3x3::FromAxes(dice.Direction(3), dice.Direction(3), dice.Point(9)), dice.Point(9), dice.Degrees(),
                dice.Factor()};
    };

    exercise.Plant(
        {"wrong order", "The matrix on the right acts first, so that moves, then turns, then scales. Write T * R * S."},
        [](Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) -> Matrix3x3 {
            return worldFromParent * S(scale) * R(degrees) * T(position);
        });
    exercise.Plant({"turned after moving",
                    "A turn after the move swings the child round its parent's origin. R belongs to the right of T."},
                   [](Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) -> Matrix3x3 {
                       return worldFromParent * R(degrees) * T(position) * S(scale);
                   });
    exercise.Plant(
        {"scaled after moving", "A scale after the move scales the position too. S belongs to the right of T."},
        [](Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) -> Matrix3x3 {
            return worldFromParent * S(scale) * T(position) * R(degrees);
        });
    exercise.Plant(
        {"parent on the wrong side",
         "A point goes into the parent's space first and into the world last, so the parent stands on the left."},
        [](Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) -> Matrix3x3 {
            return T(position) * R(degrees) * S(scale) * worldFromParent;
        });
    exercise.Plant(
        {"all in reverse", "That is the order for row vectors. With columns, read from the right: parent * T * R * S."},
        [](Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) -> Matrix3x3 {
            return S(scale) * R(degrees) * T(position) * worldFromParent;
        });
    exercise.Plant({"parent forgotten", "That is parentFromChild. One more matrix takes it on into the world."},
                   [](Matrix3x3, Vector2D position, double degrees, double scale) -> Matrix3x3 {
                       return T(position) * R(degrees) * S(scale);
                   });
    exercise.Plant({"radians", "Matrix3x3::Rotation takes degrees, not radians."},
                   [](Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) -> Matrix3x3 {
                       return worldFromParent * T(position) * R(MM::ToRadians(degrees)) * S(scale);
                   });
    return exercise;
}

}  // namespace rostrum::lessons
