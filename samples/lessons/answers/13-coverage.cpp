#include <algorithm>

#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

double SolveAreaToTheRight(Vector2D from, Vector2D to, int column) {
    const double height = to.Y - from.Y;
    const double middle = (from.X + to.X) / 2;
    return height * std::clamp(column + 1 - middle, 0.0, 1.0);
}

enum class AreaSlip {
    AllOrNothing,
    SignDropped,
    SignReversed,
    NoHeight,
    FromStart,
    FromEnd,
    LeftSide,
    NotCarried,
    NoCeiling,
    NoFloor
};

double AttemptAreaToTheRight(Slips slips, Vector2D from, Vector2D to, int column) {
    using enum AreaSlip;
    double height = to.Y - from.Y;
    if (slips.Has(NoHeight)) height = std::copysign(1.0, height);
    if (slips.Has(SignDropped)) height = std::abs(height);
    if (slips.Has(SignReversed)) height = -height;

    double x = (from.X + to.X) / 2;
    if (slips.Has(FromStart)) x = from.X;
    if (slips.Has(FromEnd)) x = to.X;

    double width = column + 1 - x;
    if (slips.Has(NotCarried) && width > 1) return 0;
    if (!slips.Has(NoCeiling)) width = std::min(width, 1.0);
    if (!slips.Has(NoFloor)) width = std::max(width, 0.0);
    if (slips.Has(AllOrNothing)) {
        const double centreY = std::floor((from.Y + to.Y) / 2) + 0.5;
        const bool isPassed = (from.Y <= centreY) != (to.Y <= centreY);
        return isPassed && width > 0.5 ? std::copysign(1.0, height) : 0;
    }
    return height * (slips.Has(LeftSide) ? 1 - width : width);
}

}  // namespace

Exercise<decltype(learner::AreaToTheRight)> answers::AreaToTheRight() {
    const Description about{.Number = 13,
                            .Title = "Smooth edges by area",
                            .FileStem = "13-coverage",
                            .Function = "AreaToTheRight",
                            .InputNames = {"from", "to", "column"}};
    Exercise<decltype(learner::AreaToTheRight)> exercise(about, SolveAreaToTheRight);
    exercise.Example = {{2.5, 3}, {2.25, 4}, 2};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        const int column = dice.Whole(2, 9);
        const Vector2D corner{column, dice.Whole(0, 7)};
        // Upright on a border, it would be in two pixels at once, so one end stays off the borders.
        const Vector2D from{dice.Whole(1, 3) / 4.0, dice.Share()};
        const Vector2D to{dice.Share(), std::fmod(from.Y + dice.Whole(1, 4) / 4.0, 1.25)};
        return {corner + from, corner + to, column + dice.Whole(-2, 2) * dice.Whole(0, 1)};
    };

    using enum AreaSlip;
    exercise.Plant<AttemptAreaToTheRight, AllOrNothing>(
        {"all or nothing",
         "That only asks about the pixel's centre, so the edge is a staircase. Measure the area: height times width."});
    exercise.Plant<AttemptAreaToTheRight, SignDropped>(
        {"sign dropped", "A piece that runs up must take away what one that runs down has added. Leave out std::abs."});
    exercise.Plant<AttemptAreaToTheRight, SignReversed>(
        {"sign reversed", "+Y is down, so a piece that runs down has to.Y - from.Y above 0."});
    exercise.Plant<AttemptAreaToTheRight, NoHeight>(
        {"height forgotten", "A piece need not cross the whole row. Multiply the width by to.Y - from.Y."});
    exercise.Plant<AttemptAreaToTheRight, FromStart>(
        {"measured from the start",
         "A trapezoid's mean width is the one at its middle. Use (from.X + to.X) / 2, not from.X."});
    exercise.Plant<AttemptAreaToTheRight, FromEnd>(
        {"measured from the end",
         "A trapezoid's mean width is the one at its middle. Use (from.X + to.X) / 2, not to.X."});
    exercise.Plant<AttemptAreaToTheRight, LeftSide>(
        {"wrong side", "That is the area on the piece's left. Measure to the pixel's right side, at column + 1."});
    exercise.Plant<AttemptAreaToTheRight, NotCarried>(
        {"not carried along",
         "A pixel further right lies wholly to the right of the piece, so it gets the full height."});
    exercise.Plant<AttemptAreaToTheRight, NoCeiling>(
        {"wider than a pixel", "However far away the piece is, a pixel is only 1 wide. Keep the width at most 1."});
    exercise.Plant<AttemptAreaToTheRight, NoFloor>(
        {"negative width", "A pixel on the piece's left has nothing to the right of it. Keep the width at least 0."});
    return exercise;
}

}  // namespace rostrum::lessons
