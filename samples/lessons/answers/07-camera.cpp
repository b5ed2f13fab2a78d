#include "answers/Answers.h"
#include "answers/Steps.h"

namespace rostrum::lessons {
namespace {

Matrix3x3 SolveViewMatrix(Vector2D position, double degrees, double zoom) {
    const double c = std::cos(MM::ToRadians(degrees)), s = std::sin(MM::ToRadians(degrees));
    return {{zoom * c, zoom * s, -zoom * (c * position.X + s * position.Y)},
            {-zoom * s, zoom * c, zoom * (s * position.X - c * position.Y)},
            {0, 0, 1}};
}

}  // namespace

Exercise<decltype(learner::ViewMatrix)> answers::ViewMatrix() {
    const Description about{.Number = 7,
                            .Title = "The camera is an inverse",
                            .FileStem = "07-camera",
                            .Function = "ViewMatrix",
                            .InputNames = {"position", "degrees", "zoom"}};
    Exercise<decltype(learner::ViewMatrix)> exercise(about, SolveViewMatrix);
    exercise.Example = {{100, 50}, 30, 2};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        return {10 * dice.Point(20), dice.Degrees(), dice.Factor()};
    };

    exercise.Plant({"the sign bug",
                    "The 2×2 part is right, but both sine terms of the last column have the wrong sign: the position "
                    "was turned by +angle, and the world by -angle."},
                   [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
                       return T(-zoom * position.Rotated(degrees)) * S(zoom) * R(-degrees);
                   });
    exercise.Plant({"lost minus",
                    "Only the middle of the last column is off. It is -zoom * (up · position), and up is (-sin, cos)."},
                   [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
                       const Vector2D right = Vector2D::FromAngle(degrees), wrongUp{right.Y, right.X};
                       return S(zoom) * T({-Dot(right, position), -Dot(wrongUp, position)}) * R(-degrees);
                   });
    exercise.Plant(
        {"wrong order",
         "Each step is undone, but the last one has to be undone first. The move belongs on the right: S * R * T."},
        [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
            return T(-position) * R(-degrees) * S(zoom);
        });
    exercise.Plant({"position not turned",
                    "The last column is only -zoom * position. The position has to go through the turn as well."},
                   [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
                       return S(zoom) * T(-position) * R(-degrees);
                   });
    exercise.Plant({"transposed",
                    "The world turns with the camera, and should turn against it. The camera's axes go in the rows."},
                   [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
                       return S(zoom) * R(degrees) * T(-position);
                   });
    exercise.Plant(
        {"zoom inverted",
         "A larger zoom magnifies, so the view multiplies by it. It is the camera's frame that shrinks by 1 / zoom."},
        [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
            return S(1 / zoom) * R(-degrees) * T(-position);
        });
    exercise.Plant({"position not zoomed", "The zoom acts last, so it multiplies the last column too."},
                   [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
                       return R(-degrees) * T(-position) * S(zoom);
                   });
    exercise.Plant({"moves with the camera", "When the camera goes right, the world must go left: move by -position."},
                   [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
                       return S(zoom) * R(-degrees) * T(position);
                   });
    exercise.Plant({"not inverted", "That places the camera in the world. The view matrix is what undoes it."},
                   [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
                       return T(position) * R(degrees) * S(1 / zoom);
                   });
    exercise.Plant({"flipped Y", "View space still has +Y up. The viewport flips it afterwards."},
                   [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
                       return Matrix3x3::Scale({zoom, -zoom}) * R(-degrees) * T(-position);
                   });
    exercise.Plant({"radians", "std::sin and std::cos take radians, not degrees. Use MM::ToRadians first."},
                   [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
                       return S(zoom) * R(-MM::ToDegrees(degrees)) * T(-position);
                   });
    exercise.Plant(
        {"converted twice", "The angle is about 57 times too small. Matrix3x3::Rotation takes degrees, not radians."},
        [](Vector2D position, double degrees, double zoom) -> Matrix3x3 {
            return S(zoom) * R(-MM::ToRadians(degrees)) * T(-position);
        });
    return exercise;
}

}  // namespace rostrum::lessons
