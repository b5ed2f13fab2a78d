#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector2D SolveRotate(Vector2D point, double degrees) {
    const double radians = degrees * MM::Pi / 180;
    const Vector2D right{std::cos(radians), std::sin(radians)};
    const Vector2D up{-right.Y, right.X};
    return point.X * right + point.Y * up;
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

    exercise.Plant({"radians", "std::sin and std::cos take radians, not degrees. Multiply by MM::Pi / 180 first."},
                   [](Vector2D point, double degrees) -> Vector2D { return point.Rotated(MM::ToDegrees(degrees)); });
    exercise.Plant({"clockwise", "That turns the other way. The minus belongs to the up axis, which is (-sin, cos)."},
                   [](Vector2D point, double degrees) -> Vector2D { return point.Rotated(-degrees); });
    exercise.Plant(
        {"X overwritten", "The new Y was worked out from the new X. Keep the old point until you have both."},
        [](Vector2D point, double degrees) -> Vector2D {
            const Vector2D right = Vector2D::FromAngle(degrees);
            point.X = point.X * right.X - point.Y * right.Y;
            point.Y = point.X * right.Y + point.Y * right.X;
            return point;
        });
    exercise.Plant({"lost minus",
                    "With up = (sin, cos) the axes close like scissors. A quarter turn of (cos, sin) is (-sin, cos)."},
                   [](Vector2D point, double degrees) -> Vector2D {
                       const Vector2D right = Vector2D::FromAngle(degrees);
                       return point.X * right + point.Y * Vector2D{right.Y, right.X};
                   });
    exercise.Plant({"sine and cosine swapped", "At 0 degrees the right axis must be (1, 0), so its X is the cosine."},
                   [](Vector2D point, double degrees) -> Vector2D { return point.Rotated(90 - degrees); });
    exercise.Plant(
        {"converted twice",
         "The angle is about 57 times too small. Convert it to radians once, and only for std::sin and std::cos."},
        [](Vector2D point, double degrees) -> Vector2D { return point.Rotated(MM::ToRadians(degrees)); });
    return exercise;
}

}  // namespace rostrum::lessons
