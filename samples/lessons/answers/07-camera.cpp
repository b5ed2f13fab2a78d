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

enum class ViewSlip {
    SignBug,
    LostMinus,
    WrongOrder,
    NotTurned,
    Transposed,
    ZoomInverted,
    NotZoomed,
    MovesAlong,
    NotInverted,
    FlippedY,
    Radians,
    ConvertedTwice
};

// Any product of the three steps is a 2×2 part and a last column. The order decides what the position goes through on
// its way to that column.
Matrix3x3 AttemptViewMatrix(Slips slips, Vector2D position, double degrees, double zoom) {
    using enum ViewSlip;
    const double angle = Misread(degrees, slips.Has(Radians), slips.Has(ConvertedTwice));
    const Matrix3x3 turn = R(slips.Has(Transposed, NotInverted) ? angle : -angle);
    const double factor = slips.Has(ZoomInverted, NotInverted) ? 1 / zoom : zoom;
    const Matrix3x3 scale = Matrix3x3::Scale({factor, slips.Has(FlippedY) ? -factor : factor});

    const Vector2D offset = slips.Has(MovesAlong, NotInverted) ? position : -position;
    Vector2D column = turn * offset;
    if (slips.Has(SignBug)) column = offset.Rotated(angle);
    if (slips.Has(LostMinus)) column.Y = offset.Rotated(angle).Y;
    if (slips.Has(NotTurned, WrongOrder, NotInverted)) column = offset;
    if (!slips.Has(NotZoomed, WrongOrder, NotInverted)) column = scale * column;
    return T(column) * scale * turn;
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

    using enum ViewSlip;
    exercise.Plant<AttemptViewMatrix, SignBug>(
        {"the sign bug",
         "The 2×2 part is right, but both sine terms of the last column have the wrong sign: the position "
         "was turned by +angle, and the world by -angle."});
    exercise.Plant<AttemptViewMatrix, LostMinus>(
        {"lost minus",
         "Only the middle of the last column is off. It is -zoom * (up · position), and up is (-sin, cos)."});
    exercise.Plant<AttemptViewMatrix, WrongOrder>(
        {"wrong order",
         "Each step is undone, but the last one has to be undone first. The move belongs on the right: S * R * T."});
    exercise.Plant<AttemptViewMatrix, NotTurned>(
        {"position not turned",
         "The last column is only -zoom * position. The position has to go through the turn as well."});
    exercise.Plant<AttemptViewMatrix, Transposed>(
        {"transposed",
         "The world turns with the camera, and should turn against it. The camera's axes go in the rows."});
    exercise.Plant<AttemptViewMatrix, ZoomInverted>(
        {"zoom inverted",
         "A larger zoom magnifies, so the view multiplies by it. It is the camera's frame that shrinks by 1 / zoom."});
    exercise.Plant<AttemptViewMatrix, NotZoomed>(
        {"position not zoomed", "The zoom acts last, so it multiplies the last column too."});
    exercise.Plant<AttemptViewMatrix, MovesAlong>(
        {"moves with the camera", "When the camera goes right, the world must go left: move by -position."});
    exercise.Plant<AttemptViewMatrix, NotInverted>(
        {"not inverted", "That places the camera in the world. The view matrix is what undoes it."});
    exercise.Plant<AttemptViewMatrix, FlippedY>(
        {"flipped Y", "View space still has +Y up. The viewport flips it afterwards."});
    exercise.Plant<AttemptViewMatrix, Radians>(
        {"radians", "std::sin and std::cos take radians, not degrees. Use MM::ToRadians first."});
    exercise.Plant<AttemptViewMatrix, ConvertedTwice>(
        {"converted twice", "The angle is about 57 times too small. Matrix3x3::Rotation takes degrees, not radians."});
    return exercise;
}

}  // namespace rostrum::lessons
