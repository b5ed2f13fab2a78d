#include "answers/Answers.h"
#include "answers/Steps.h"

namespace rostrum::lessons {
namespace {

Vector2D ToView(Vector2D pixel, Vector2D screenSize) {
    return {pixel.X - screenSize.X / 2, screenSize.Y / 2 - pixel.Y};
}

Vector2D SolveScreenToWorld(Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom) {
    return position + (ToView(pixel, screenSize) / zoom).Rotated(degrees);
}

enum class PickSlip {
    NotTurned,
    FlippedY,
    TurnedBack,
    ZoomInverted,
    ZoomIgnored,
    NotCentred,
    StepSkipped,
    WrongOrder,
    NotMoved,
    Radians,
    ConvertedTwice
};

Vector2D AttemptScreenToWorld(Slips slips, Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees,
                              double zoom) {
    using enum PickSlip;
    Vector2D offset = slips.Has(NotCentred, StepSkipped) ? pixel : pixel - screenSize / 2;
    if (!slips.Has(FlippedY, StepSkipped)) offset.Y = -offset.Y;
    if (!slips.Has(ZoomIgnored)) offset = slips.Has(ZoomInverted) ? offset * zoom : offset / zoom;
    double angle = Misread(degrees, slips.Has(Radians), slips.Has(ConvertedTwice));
    if (slips.Has(TurnedBack)) angle = -angle;
    if (slips.Has(NotTurned)) angle = 0;
    if (slips.Has(NotMoved)) position = {};
    return slips.Has(WrongOrder) ? (position + offset).Rotated(angle) : position + offset.Rotated(angle);
}

}  // namespace

Exercise<decltype(learner::ScreenToWorld)> answers::ScreenToWorld() {
    const Description about{.Number = 8,
                            .Title = "Back from the screen",
                            .FileStem = "08-picking",
                            .Function = "ScreenToWorld",
                            .InputNames = {"pixel", "screenSize", "position", "degrees", "zoom"}};
    Exercise<decltype(learner::ScreenToWorld)> exercise(about, SolveScreenToWorld);
    exercise.Example = {{600, 150}, {800, 600}, {100, 50}, 30, 2};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        const Vector2D size{100 * dice.Whole(6, 12), 100 * dice.Whole(4, 8)};
        return {size / 2 + 10 * dice.Point(19), size, 10 * dice.Point(20), dice.Degrees(), dice.Factor()};
    };

    using enum PickSlip;
    exercise.Plant<AttemptScreenToWorld, NotTurned>(
        {"rotation ignored",
         "That works until the camera turns. The steps go along the camera's axes, not the world's."});
    exercise.Plant<AttemptScreenToWorld, FlippedY>(
        {"flipped Y", "The screen's Y points down and the view's points up. Flip it before you turn."});
    exercise.Plant<AttemptScreenToWorld, TurnedBack>(
        {"turned the wrong way",
         "Going back to the world turns by +angle. Flipping Y after the turn, not before it, does the same harm."});
    exercise.Plant<AttemptScreenToWorld, ZoomInverted>(
        {"zoom inverted", "Zoom is pixels for each world unit, so pixels are divided by it."});
    exercise.Plant<AttemptScreenToWorld, ZoomIgnored>(
        {"zoom ignored", "The offset is still in pixels. Divide it by the zoom."});
    exercise.Plant<AttemptScreenToWorld, NotCentred>(
        {"centre forgotten", "The camera's position is in the middle of the screen, so measure the pixel from there."});
    exercise.Plant<AttemptScreenToWorld, StepSkipped>(
        {"step 1 skipped", "The pixel is still counted from the top left. Measure it from the middle, and flip Y."});
    exercise.Plant<AttemptScreenToWorld, WrongOrder>(
        {"wrong order", "The position was added before the turn, and got turned too. Add it last."});
    exercise.Plant<AttemptScreenToWorld, NotMoved>(
        {"position forgotten", "That is the offset from the camera. Add the camera's position to it."});
    exercise.Plant<AttemptScreenToWorld, Radians>(
        {"radians", "std::sin and std::cos take radians, not degrees. Use MM::ToRadians first."});
    exercise.Plant<AttemptScreenToWorld, ConvertedTwice>(
        {"converted twice", "The angle is about 57 times too small. Rotated and FromAngle take degrees, not radians."});
    return exercise;
}

}  // namespace rostrum::lessons
