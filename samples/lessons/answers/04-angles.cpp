#include "answers/Answers.h"
#include "answers/Steps.h"

namespace rostrum::lessons {
namespace {

Vector2D SolveRotate(Vector2D point, double degrees) {
    const double radians = degrees * MM::Pi / 180;
    const Vector2D right{std::cos(radians), std::sin(radians)};
    const Vector2D up{-right.Y, right.X};
    return point.X * right + point.Y * up;
}

enum class RotateSlip { Radians, Clockwise, XOverwritten, LostMinus, Swapped, ConvertedTwice };

Vector2D AttemptRotate(Slips slips, Vector2D point, double degrees) {
    using enum RotateSlip;
    Vector2D right = Vector2D::FromAngle(Misread(degrees, slips.Has(Radians), slips.Has(ConvertedTwice)));
    if (slips.Has(Swapped)) right = {right.Y, right.X};
    if (slips.Has(Clockwise)) right.Y = -right.Y;
    const Vector2D up{slips.Has(LostMinus) ? right.Y : -right.Y, right.X};
    const double x = point.X * right.X + point.Y * up.X;
    return {x, (slips.Has(XOverwritten) ? x : point.X) * right.Y + point.Y * up.Y};
}

}  // namespace

Exercise<decltype(learner::Rotate)> answers::Rotate() {
    const Description about{.Number = 4,
                            .Title = "Angles and basis vectors",
                            .FileStem = "04-angles",
                            .Function = "Rotate",
                            .InputNames = {"point", "degrees"}};
    Exercise<decltype(learner::Rotate)> exercise(about, SolveRotate);
    exercise.Example = {{4, 2}, 30};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) { return {dice.Point(9), dice.Degrees()}; };

    using enum RotateSlip;
    exercise.Plant<AttemptRotate, Radians>(
        {"radians", "std::sin and std::cos take radians, not degrees. Multiply by MM::Pi / 180 first."});
    exercise.Plant<AttemptRotate, Clockwise>(
        {"clockwise", "That turns the other way. The minus belongs to the up axis, which is (-sin, cos)."});
    exercise.Plant<AttemptRotate, XOverwritten>(
        {"X overwritten", "The new Y was worked out from the new X. Keep the old point until you have both."});
    exercise.Plant<AttemptRotate, LostMinus>(
        {"lost minus",
         "With up = (sin, cos) the axes close like scissors. A quarter turn of (cos, sin) is (-sin, cos)."});
    exercise.Plant<AttemptRotate, Swapped>(
        {"sine and cosine swapped", "At 0 degrees the right axis must be (1, 0), so its X is the cosine."});
    exercise.Plant<AttemptRotate, ConvertedTwice>(
        {"converted twice",
         "The angle is about 57 times too small. Convert it to radians once, and only for std::sin and std::cos."});
    return exercise;
}

}  // namespace rostrum::lessons
