#include <rostrum/scene/SpriteAnimator.h>

#include "Stage.h"

namespace rostrum::test {
namespace {

class Animator : public Stage {
public:
    /// The box of the pixels that are drawn, from the world's origin with +Y down.
    Rect GetDrawn() {
        const Image image = Shoot();
        Rect drawn = Rect::Empty();
        for (int y = 0; y < Screen.Height; ++y)
            for (int x = 0; x < Screen.Width; ++x)
                if (image.GetPixel(x, y) != colors::Black)
                    drawn = drawn.Including(Rect::FromCorner({x - 100, y - 60}, {1, 1}));
        return drawn;
    }

    /// A body of 10 x 20 on its feet, and then the same with a sword of 30.
    Animation Slash{{{Texture(Image(10, 20, colors::Red)), 0.1, {0.5, 1}},
                     {Texture(Image(40, 20, colors::Red)), 0.3, {0.125, 1}, "sword", 7}},
                    Playback::Once};
    SpriteAnimator& Knight = World.Create().Add<SpriteAnimator>(Slash);
};

TEST_F(Animator, ShowsEachFrameForItsTimeAtItsSizeAndFacesAboutThePivot) {
    EXPECT_EQ(GetDrawn(), (Rect{{-5, -20}, {5, 0}}));
    EXPECT_FALSE(World.Pick({30, 10}));
    World.Update({}, 0.1);
    EXPECT_EQ(Knight.GetFrameIndex(), 1);
    EXPECT_EQ(Knight.GetFrame().Number, 7);
    EXPECT_EQ(GetDrawn(), (Rect{{-5, -20}, {35, 0}}));

    Knight.SetMirrored(true);
    EXPECT_EQ(GetDrawn(), (Rect{{-35, -20}, {5, 0}}));
    EXPECT_EQ(World.Pick({-30, 10}), Knight.GetOwner());
    Knight.GetOwner().SetPosition({130, 0});
    EXPECT_EQ(GetDrawn(), (Rect{{95, -20}, {100, 0}})) << "only the sword is in view";

    Knight.GetOwner().SetPosition({0, 0});
    Knight.SetPivot({0, 0});
    EXPECT_EQ(GetDrawn(), (Rect{{-40, 0}, {0, 20}}));
}

TEST_F(Animator, PlaysAgainOnlyOnceItHasFinished) {
    World.Update({}, 0.39);
    Knight.Play(Slash);
    EXPECT_EQ(Knight.GetFrameIndex(), 1);
    World.Update({}, 0.01);
    EXPECT_TRUE(Knight.IsFinished());
    Knight.Play(Slash);
    EXPECT_EQ(Knight.GetFrameIndex(), 0);
    EXPECT_FALSE(Knight.IsFinished());
}

TEST_F(Animator, ShowsATextureThatIsSetUntilTheNextPlay) {
    Knight.SetTexture(Texture(Image(4, 6, colors::Blue)));
    World.Update({}, 0.2);
    EXPECT_EQ(GetDrawn(), (Rect{{-2, -6}, {2, 0}}));
    EXPECT_EQ(Shoot().GetPixel(100, 58), colors::Blue);
    Knight.Play(Slash);
    EXPECT_EQ(GetDrawn(), (Rect{{-5, -20}, {5, 0}}));
}

}  // namespace
}  // namespace rostrum::test
