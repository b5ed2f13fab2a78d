#include "answers/Answers.h"
#include "answers/Steps.h"

namespace rostrum::lessons {
namespace {

Matrix3x3 SolvePlaceChild(Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) {
    return worldFromParent * T(position) * R(degrees) * S(scale);
}

enum class ChildSlip { WrongOrder, TurnedLate, ScaledLate, ParentOnRight, Reversed, ParentForgotten, Radians };

Matrix3x3 AttemptPlaceChild(Slips slips, Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) {
    using enum ChildSlip;
    const Matrix3x3 turn = R(slips.Has(Radians) ? MM::ToRadians(degrees) : degrees);
    Matrix3x3 child = T(position);
    child = slips.Has(TurnedLate, WrongOrder, Reversed) ? turn * child : child * turn;
    child = slips.Has(ScaledLate, WrongOrder, Reversed) ? S(scale) * child : child * S(scale);
    if (slips.Has(ParentForgotten)) return child;
    return slips.Has(ParentOnRight, Reversed) ? child * worldFromParent : worldFromParent * child;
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

    using enum ChildSlip;
    exercise.Plant<AttemptPlaceChild, WrongOrder>(
        {"wrong order",
         "The matrix on the right acts first, so that moves, then turns, then scales. Write T * R * S."});
    exercise.Plant<AttemptPlaceChild, TurnedLate>(
        {"turned after moving",
         "A turn after the move swings the child round its parent's origin. R belongs to the right of T."});
    exercise.Plant<AttemptPlaceChild, ScaledLate>(
        {"scaled after moving", "A scale after the move scales the position too. S belongs to the right of T."});
    exercise.Plant<AttemptPlaceChild, ParentOnRight>(
        {"parent on the wrong side",
         "A point goes into the parent's space first and into the world last, so the parent stands on the left."});
    exercise.Plant<AttemptPlaceChild, Reversed>(
        {"all in reverse",
         "That is the order for row vectors. With columns, read from the right: parent * T * R * S."});
    exercise.Plant<AttemptPlaceChild, ParentForgotten>(
        {"parent forgotten", "That is parentFromChild. One more matrix takes it on into the world."});
    exercise.Plant<AttemptPlaceChild, Radians>({"radians", "Matrix3x3::Rotation takes degrees, not radians."});
    return exercise;
}

}  // namespace rostrum::lessons
