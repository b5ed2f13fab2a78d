#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

RowPlan SolvePlanRow(Blocks visible, int left, int right, bool isOpaque) {
    const Blocks touched = Columns(left / 4, (right + 3) / 4);
    const Blocks filled = Columns((left + 3) / 4, right / 4);
    return {visible & touched, isOpaque ? visible & ~filled : visible};
}

enum class PlanSlip {
    EdgesHide,
    GlassHides,
    EdgesSkipped,
    TouchedRoundedDown,
    FilledRoundedDown,
    HiddenPainted,
    HidesItself,
    NothingHidden,
    Toggled,
    Forgetful,
    NotNegated
};

RowPlan AttemptPlanRow(Slips slips, Blocks visible, int left, int right, bool isOpaque) {
    using enum PlanSlip;
    const Blocks touched = Columns(left / 4, slips.Has(TouchedRoundedDown) ? right / 4 : (right + 3) / 4);
    const Blocks filled = Columns(slips.Has(FilledRoundedDown) ? left / 4 : (left + 3) / 4, right / 4);

    Blocks behind = visible;
    if ((isOpaque || slips.Has(GlassHides)) && !slips.Has(NothingHidden)) {
        const Blocks hidden = slips.Has(EdgesHide) ? touched : filled;
        if (slips.Has(Forgetful)) behind = Columns(0, BlocksInRow);
        behind = slips.Has(Toggled) ? behind ^ hidden : behind & (slips.Has(NotNegated) ? hidden : ~hidden);
    }

    Blocks paint = slips.Has(EdgesSkipped) ? filled : touched;
    if (!slips.Has(HiddenPainted)) paint &= slips.Has(HidesItself) ? behind : visible;
    return {paint, behind};
}

}  // namespace

Exercise<decltype(learner::PlanRow)> answers::PlanRow() {
    const Description about{.Number = 14,
                            .Title = "Painting less",
                            .FileStem = "14-occlusion",
                            .Function = "PlanRow",
                            .InputNames = {"visible", "left", "right", "isOpaque"}};
    Exercise<decltype(learner::PlanRow)> exercise(about, SolvePlanRow);
    exercise.Example = {Columns(0, 2) | Columns(6, BlocksInRow), 18, 46, true};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        const int firstHidden = dice.Whole(0, 12);
        const Blocks visible = Columns(0, firstHidden) | Columns(firstHidden + dice.Whole(0, 6), BlocksInRow);
        const int left = dice.Whole(0, 40);
        return {visible, left, dice.Whole(left + 1, 4 * BlocksInRow), dice.Whole(0, 2) > 0};
    };

    using enum PlanSlip;
    exercise.Plant<AttemptPlanRow, EdgesHide>(
        {"edges hide",
         "What is behind still shows in a block that the shape only touches. Hide only those that it fills."});
    exercise.Plant<AttemptPlanRow, GlassHides>(
        {"glass hides", "A shape that can be seen through hides nothing. Look at isOpaque."});
    exercise.Plant<AttemptPlanRow, EdgesSkipped>(
        {"edges not painted", "A shape has pixels in every block that it touches, not only in those that it fills."});
    exercise.Plant<AttemptPlanRow, TouchedRoundedDown>(
        {"last block missed", "The end of the touched blocks is rounded up: (right + 3) / 4."});
    exercise.Plant<AttemptPlanRow, FilledRoundedDown>(
        {"first block hidden", "The start of the filled blocks is rounded up: (left + 3) / 4."});
    exercise.Plant<AttemptPlanRow, HiddenPainted>(
        {"hidden blocks painted", "The picture is right, but no work is saved. Paint only visible & touched."});
    exercise.Plant<AttemptPlanRow, HidesItself>(
        {"hides itself", "A shape hides only what is behind it. Choose what to paint before you change visible."});
    exercise.Plant<AttemptPlanRow, NothingHidden>(
        {"nothing hidden", "The picture is right, but no work is saved. Take the filled blocks out of visible."});
    exercise.Plant<AttemptPlanRow, Toggled>(
        {"toggled", "^ brings back a block that was already hidden. Clear bits with & ~."});
    exercise.Plant<AttemptPlanRow, Forgetful>(
        {"earlier shapes forgotten", "What was hidden stays hidden. Start from visible: visible & ~filled."});
    exercise.Plant<AttemptPlanRow, NotNegated>(
        {"kept, not cleared", "visible & filled keeps just the blocks that should go. It needs a ~."});
    return exercise;
}

}  // namespace rostrum::lessons
