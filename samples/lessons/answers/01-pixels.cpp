#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector2D SolvePixelToWorld(int column, int row, int width, int height) {
    return {column + 0.5 - width / 2.0, height / 2.0 - (row + 0.5)};
}

enum class PixelSlip { FlippedY, Corner, IntegerDivision, HalfOnWrongSide, OriginInCorner };

Vector2D AttemptPixelToWorld(Slips slips, int column, int row, int width, int height) {
    using enum PixelSlip;
    Vector2D half{0.5, slips.Has(HalfOnWrongSide) ? -0.5 : 0.5};
    if (slips.Has(Corner)) half = {};
    Vector2D middle = Vector2D{width, height} / 2;
    if (slips.Has(IntegerDivision)) middle = {std::floor(middle.X), std::floor(middle.Y)};
    if (slips.Has(OriginInCorner)) middle = {};
    const Vector2D offset = Vector2D{column, row} + half - middle;
    return {offset.X, slips.Has(FlippedY) ? offset.Y : -offset.Y};
}

}  // namespace

Exercise<decltype(learner::PixelToWorld)> answers::PixelToWorld() {
    const Description about{.Number = 1,
                            .Title = "Pixels and axes",
                            .FileStem = "01-pixels",
                            .Function = "PixelToWorld",
                            .InputNames = {"column", "row", "width", "height"}};
    Exercise<decltype(learner::PixelToWorld)> exercise(about, SolvePixelToWorld);
    exercise.Example = {11, 2, 15, 9};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        const int width = dice.Whole(2, 40), height = dice.Whole(2, 30);
        return {dice.Whole(0, width - 1), dice.Whole(0, height - 1), width, height};
    };

    using enum PixelSlip;
    exercise.Plant<AttemptPixelToWorld, FlippedY>(
        {"flipped Y", "Rows count downwards and the world's Y counts upwards, so the row has to be subtracted."});
    exercise.Plant<AttemptPixelToWorld, Corner>(
        {"corner, not centre", "That is the pixel's top left corner. Its centre is at (column + 0.5, row + 0.5)."});
    exercise.Plant<AttemptPixelToWorld, IntegerDivision>(
        {"integer division", "In C++, 15 / 2 is 7, because both are whole numbers. Divide by 2.0."});
    exercise.Plant<AttemptPixelToWorld, HalfOnWrongSide>(
        {"half on the wrong side",
         "The half belongs to the row, so it is flipped with it: subtract (row + 0.5) as a whole."});
    exercise.Plant<AttemptPixelToWorld, OriginInCorner>(
        {"origin left in the corner",
         "The world's origin is in the middle of the screen, so measure from (width / 2, height / 2)."});
    return exercise;
}

}  // namespace rostrum::lessons
