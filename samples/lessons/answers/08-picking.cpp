#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector2D ToView(Vector2D pixel, Vector2D screenSize) {
    return {pixel.X - screenSize.X / 2, screenSize.Y / 2 - pixel.Y};
}

Vector2D SolveScreenToWorld(Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom) {
    return position + (ToView(pixel, screenSize) / zoom).Rotated(degrees);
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

    exercise.Plant({"rotation ignored",
                    "That works until the camera turns. The steps go along the camera's axes, not the world's."},
                   [](Vector2D pixel, Vector2D screenSize, Vector2D position, double, double zoom) -> Vector2D {
                       return position + ToView(pixel, screenSize) / zoom;
                   });
    exercise.Plant({"flipped Y", "The screen's Y points down and the view's points up. Flip it before you turn."},
                   [](Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom) -> Vector2D {
                       return position + ((pixel - screenSize / 2) / zoom).Rotated(degrees);
                   });
    exercise.Plant(
        {"turned the wrong way",
         "Going back to the world turns by +angle. Flipping Y after the turn, not before it, does the same harm."},
        [](Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom) -> Vector2D {
            return position + (ToView(pixel, screenSize) / zoom).Rotated(-degrees);
        });
    exercise.Plant({"zoom inverted", "Zoom is pixels for each world unit, so pixels are divided by it."},
                   [](Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom) -> Vector2D {
                       return position + (ToView(pixel, screenSize) * zoom).Rotated(degrees);
                   });
    exercise.Plant({"zoom ignored", "The offset is still in pixels. Divide it by the zoom."},
                   [](Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double) -> Vector2D {
                       return position + ToView(pixel, screenSize).Rotated(degrees);
                   });
    exercise.Plant(
        {"centre forgotten", "The camera's position is in the middle of the screen, so measure the pixel from there."},
        [](Vector2D pixel, Vector2D, Vector2D position, double degrees, double zoom) -> Vector2D {
            return position + (Vector2D{pixel.X, -pixel.Y} / zoom).Rotated(degrees);
        });
    exercise.Plant(
        {"step 1 skipped", "The pixel is still counted from the top left. Measure it from the middle, and flip Y."},
        [](Vector2D pixel, Vector2D, Vector2D position, double degrees, double zoom) -> Vector2D {
            return position + (pixel / zoom).Rotated(degrees);
        });
    exercise.Plant({"wrong order", "The position was added before the turn, and got turned too. Add it last."},
                   [](Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom) -> Vector2D {
                       return (position + ToView(pixel, screenSize) / zoom).Rotated(degrees);
                   });
    exercise.Plant({"position forgotten", "That is the offset from the camera. Add the camera's position to it."},
                   [](Vector2D pixel, Vector2D screenSize, Vector2D, double degrees, double zoom) -> Vector2D {
                       return (ToView(pixel, screenSize) / zoom).Rotated(degrees);
                   });
    exercise.Plant({"radians", "std::sin and std::cos take radians, not degrees. Use MM::ToRadians first."},
                   [](Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom) -> Vector2D {
                       return position + (ToView(pixel, screenSize) / zoom).Rotated(MM::ToDegrees(degrees));
                   });
    exercise.Plant(
        {"converted twice", "The angle is about 57 times too small. Rotated and FromAngle take degrees, not radians."},
        [](Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom) -> Vector2D {
            return position + (ToView(pixel, screenSize) / zoom).Rotated(MM::ToRadians(degrees));
        });
    return exercise;
}

}  // namespace rostrum::lessons
