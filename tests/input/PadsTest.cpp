#include "input/Play.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

TEST(Pads, ActAsOneUntilTheyAreParted) {
    const Input input = Play("0 press W; 0 press PadA; 0 stick left 0.5 0; 0 tap PadB 2; 0 stick left 0 -1 2");
    EXPECT_TRUE(input.IsHeld(PadButton::A) && input.WasPressed(PadButton::B));
    EXPECT_EQ(input.GetStick(PadSide::Left), Vector2D(0, -1));
    EXPECT_TRUE(input.IsPadConnected(0) && !input.IsPadConnected(1) && input.IsPadConnected(2));

    EXPECT_TRUE(IsNear(input.OnlyPad(0).GetDirection(), {0.375, 0}));
    EXPECT_FALSE(input.OnlyPad(0).WasPressed(PadButton::B));
    EXPECT_TRUE(input.OnlyPad(2).WasReleased(PadButton::B) && !input.OnlyPad(2).IsHeld(PadButton::A));
    EXPECT_EQ(input.WithoutPads().GetDirection(), Vector2D(0, 1));
    for (const int pad : {-1, 1, Input::MostPads}) EXPECT_TRUE(input.OnlyPad(pad).IsAtRest());
}

TEST(Pads, AButtonIsHeldUntilTheLastLetsGoOrIsPulledOut) {
    Input input = Play("0 press PadA 0; 0 press PadA 1; 0 trigger left 1 1; 0 release PadA");
    EXPECT_EQ(input.GetPressCount(PadButton::A), 2);
    EXPECT_TRUE(input.IsHeld(PadButton::A) && !input.WasReleased(PadButton::A));
    input.SetPadConnected(1, false);
    EXPECT_TRUE(input.WasReleased(PadButton::A) && input.IsAtRest());
}

TEST(Pads, KeepTheirEdgesThroughAMerge) {
    Input input = Play("0 tap PadX 3");
    input.Merge(Play("0 tap PadX 3; 0 blur"));
    EXPECT_EQ(input.OnlyPad(3).GetPressCount(PadButton::X), 2);
    input.ClearEdges();
    EXPECT_FALSE(input.OnlyPad(3).WasPressed(PadButton::X) || input.HasFocus());
    EXPECT_NE(GetError([] { Play("0 tap PadA 8"); }).find("from 0 to 7"), std::string::npos);
}

}  // namespace
}  // namespace rostrum::test
