// What a camera with PixelArt on puts on the screen, frame after frame.
#include <rostrum/camera/Views.h>
#include <rostrum/scene/Sprite.h>
#include <rostrum/scene/TileMapRenderer.h>

#include <set>

#include "Stage.h"
#include "support/Random.h"

namespace rostrum::test {
namespace {

constexpr Color HeroMark{255, 0, 0}, SwordMark{255, 0, 255}, WorldMark{0, 255, 0}, FarMark{0, 255, 255};
constexpr Color PlatformMark{255, 128, 0}, Light{200, 200, 90}, Dark{10, 10, 120};

/// A chequer of single texels, whose top left one is `mark`.
Image MakeChequer(int width, int height, Color mark = Light) {
    Image image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) image.SetPixel(x, y, x + y == 0 ? mark : (x + y) % 2 == 0 ? Light : Dark);
    return image;
}

/// A hero of odd size with a sword, before a map with a parallax layer, in a view of 64 x 40.
class PixelArtGame {
public:
    struct Marks {
        Vector2D Hero, Sword, World, Far, Platform;
        Image Picture;
    };

    PixelArtGame(const Viewport& screen, double pixelRatio, bool isWholeScale)
        : m_canvas(screen, static_cast<int>(screen.Width * pixelRatio), static_cast<int>(screen.Height * pixelRatio)) {
        const auto map = std::make_shared<TileMap>(MapGrid{.Columns = 20, .Rows = 20});
        map->AddTileset({.Sheet = std::make_shared<Image>(MakeChequer(16, 16))});
        map->SetTiles(map->AddLayer({.Offset = {-160, 160}}), {}, 20, std::vector<TileId>(400, 1));
        map->AddLayer({.Kind = LayerKind::Image,
                       .Offset = {14, -9},
                       .Parallax = {0.5, 0.3},
                       .Picture = Texture(MakeChequer(3, 3, FarMark))});
        World.Create().Add<TileMapRenderer>(map);
        World.Create({15.3, 12}).Add<Sprite>(Texture(MakeChequer(3, 5, WorldMark)));
        Hero.BringToFront();
        Hero.Add<Sprite>(Texture(MakeChequer(5, 7, HeroMark)));
        Hero.CreateChild({4.5, 0}).Add<Sprite>(Texture(MakeChequer(3, 1, SwordMark)));
        Hero.OnUpdate([this](GameObject self, const Input&, double seconds) { self.AddPosition(Velocity * seconds); });
        View.Layout = [=](const Viewport& all) { return (isWholeScale ? IntegerScale : Letterbox)(all, 64, 40); };
        View.PixelArt = true;
        View.Follow(Hero);
    }

    /// Fails if any colour is not in the art.
    Marks Shoot() {
        m_canvas.Clear(Dark);
        World.Draw(m_canvas);
        const Image image = m_renderer.Render(m_canvas);
        const std::span<const Pixel> pixels = image.GetPixels();
        std::ptrdiff_t known = std::ranges::count(pixels, Light.ToPixel()) + std::ranges::count(pixels, Dark.ToPixel());
        const auto find = [&](Color mark) {
            known += std::ranges::count(pixels, mark.ToPixel());
            const auto place = std::ranges::find(pixels, mark.ToPixel()) - pixels.begin();
            EXPECT_LT(place, std::ssize(pixels));
            return Vector2D(place % image.GetWidth(), place / image.GetWidth());
        };
        Marks marks{find(HeroMark), find(SwordMark), find(WorldMark), find(FarMark), {}, image};
        if (Hero.GetParent()) marks.Platform = find(PlatformMark);
        EXPECT_EQ(known, std::ssize(pixels));
        return marks;
    }

    Scene World;
    GameObject Hero = World.Create();
    Camera& View = World.Create().Add<Camera>();
    Vector2D Velocity;

private:
    Canvas m_canvas;
    Renderer m_renderer{{.Threads = 1}};
};

TEST(PixelArt, TheHeroStandsStillAndTheWorldScrollsEvenly) {
    Random random(21);
    for (int round = 0; round < 60 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const Viewport screen{64 + random.Below(260), 40 + random.Below(170)};
        const double pixelRatio = round % 5 == 4 ? 2 : 1;
        PixelArtGame game(screen, pixelRatio, round % 3 != 0);
        const double seconds = 1.0 / std::array{30, 60, 75, 144, 240}[random.Below(5)];
        game.Velocity = round % 4 == 0 ? Vector2D(30, 0) : random.Inside({{5, -6}, {45, 6}});
        game.View.Follower.Options = {.Rate = round % 7 == 0 ? MM::Infinity : random.Between(6, 20)};
        game.Hero.SetPosition(-5 * game.Velocity);
        game.View.Follow(game.Hero);
        FixedStep clock(60);
        const auto play = [&] {
            clock.AddFrame({}, seconds);
            if (round % 2 == 0)
                game.World.Update(clock);
            else
                game.World.Update({}, seconds);
        };
        while (game.World.GetSeconds() < 5) play();

        const PixelArtGame::Marks first = game.Shoot();
        const Vector2D step =
            seconds * pixelRatio * game.View.GetViewport().Scale * Vector2D(-game.Velocity.X, game.Velocity.Y);
        PixelArtGame::Marks last = first;
        for (int frame = 1; frame <= 12; ++frame) {
            play();
            const PixelArtGame::Marks now = game.Shoot();
            EXPECT_EQ(now.Hero, first.Hero);
            EXPECT_EQ(now.Sword, first.Sword);
            const Rect withinAPixel = Rect{}.Grown(1 - 1e-6);
            EXPECT_TRUE(withinAPixel.Contains(now.World - last.World - step)) << frame;
            EXPECT_TRUE(withinAPixel.Contains(now.World - first.World - frame * step)) << frame;
            EXPECT_LE(now.Far.X, last.Far.X);
            last = now;
        }
    }
}

TEST(PixelArt, WhateverRestsIsStillThroughStartsStopsAndLimits) {
    Random random(4);
    for (int round = 0; round < 12 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        PixelArtGame game({std::array{64, 160, 192}[round % 3], 120}, 1, false);
        game.View.Follower.Options = {.Rate = random.Between(3, 9), .DeadZone = {round % 2 * 9, 0}};
        game.View.Limits.Bounds = {{-99, -99}, {48, 99}};
        PixelArtGame::Marks last = game.Shoot();
        double lastCamera = 0;
        for (int frame = 0; frame < 150; ++frame) {
            if (frame % 25 == 0) game.Velocity.X = frame % 50 == 0 ? random.Between(10, 30) : 0;
            game.World.Update({}, 1.0 / 60);
            const PixelArtGame::Marks now = game.Shoot();
            const double camera = game.View.GetOwner().GetPosition().X;
            const double heroMove = now.Hero.X - now.World.X - (last.Hero.X - last.World.X);
            EXPECT_TRUE(game.Velocity.X > 0 ? heroMove >= 0 : heroMove == 0) << frame;
            EXPECT_TRUE(camera > lastCamera ? now.World.X <= last.World.X : now.World.X == last.World.X) << frame;
            EXPECT_TRUE(now.World != last.World || now.Hero != last.Hero || now.Picture == last.Picture) << frame;
            last = now;
            lastCamera = camera;
        }
    }
}

TEST(PixelArt, APlatformIsStillUnderItsRiderAndStillOnTheGroundOnceItStops) {
    Random random(9);
    for (int round = 0; round < 9 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        PixelArtGame game({std::array{64, 160, 192}[round % 3], 120}, 1, false);
        const GameObject platform = game.World.Create(random.Inside({{-3, -9}, {3, -8}}));
        platform.Add<Sprite>(Texture(MakeChequer(9, 2, PlatformMark)));
        game.Hero.SetParent(platform);
        game.Hero.SetWorldPosition({});
        game.View.Follower.Options.Rate = MM::Infinity;
        const auto play = [&](Vector2D platformStep) {
            platform.AddPosition(platformStep);
            game.World.Update({}, 1.0 / 60);
            return game.Shoot();
        };

        const Vector2D step = random.Inside({{0.1, -0.1}, {0.4, 0.1}});
        play(step);
        const PixelArtGame::Marks riding = play(step);
        for (int frame = 0; frame < 12; ++frame) {
            const PixelArtGame::Marks now = play(step);
            EXPECT_EQ(now.Platform - now.Hero, riding.Platform - riding.Hero) << frame;
        }
        game.Velocity.X = random.Between(5, 20);
        const PixelArtGame::Marks stopped = play({});
        for (int frame = 0; frame < 12; ++frame) {
            const PixelArtGame::Marks now = play({});
            EXPECT_EQ(now.Platform - now.World, stopped.Platform - stopped.World) << frame;
        }
    }
}

using PixelArtScene = Stage;

TEST_F(PixelArtScene, AnOddSpriteLiesOnTheGridAndIsPickedThere) {
    const GameObject odd = World.Create({0.3, -0.2}).Add<Sprite>(Texture(Image(3, 5, Light))).GetOwner();
    Camera& camera = World.Create().Add<Camera>(10);
    camera.PixelArt = true;
    const Image image = Shoot();
    for (int y = 0; y < Screen.Height; ++y)
        for (int x = 0; x < Screen.Width; ++x) {
            const bool isOn = x >= 90 && x < 120 && y >= 30 && y < 80;
            ASSERT_EQ(image.GetPixel(x, y), isOn ? Light : colors::Black) << x << ", " << y;
            ASSERT_EQ(camera.Pick({x + 0.5, y + 0.5}) == odd, isOn) << x << ", " << y;
        }
}

TEST_F(PixelArtScene, ATurnedSpriteIsCrispUnlessItStaysSmooth) {
    Sprite& sprite = World.Create().Add<Sprite>(Texture(MakeChequer(5, 5)));
    sprite.GetOwner().SetRotation(30);
    World.Create().Add<Camera>(7).PixelArt = true;
    const auto countColors = [&] {
        const Image image = Shoot();
        return std::set(image.GetPixels().begin(), image.GetPixels().end()).size();
    };
    EXPECT_EQ(countColors(), 3);
    sprite.StaysSmooth = true;
    EXPECT_GT(countColors(), 30);
}

TEST_F(PixelArtScene, AShakeShowsInARoomOfOneScreenAndDoesNotTurn) {
    Camera& camera = World.Create().Add<Camera>();
    World.Screen = Screen;
    camera.PixelArt = true;
    camera.Limits.Bounds = Screen.GetViewBounds();
    camera.Shake.Add();
    Rect visited;
    while (camera.Shake.IsShaking()) {
        World.Update({}, 1.0 / 60);
        visited = visited.Including(camera.GetView2D().GetPosition());
        ASSERT_EQ(camera.GetView2D().GetRotation(), 0);
    }
    EXPECT_TRUE(Rect{}.Grown(5).Contains(visited)) << "4 % of 120 pixels";
    EXPECT_GE(std::min(visited.GetSize().X, visited.GetSize().Y), 3);
    EXPECT_EQ(camera.GetView2D().GetPosition(), Vector2D());
}

TEST_F(PixelArtScene, AGlideBetweenRoomsIsSmoothBetweenFixedSteps) {
    const GameObject hero = World.Create({190, 60});
    Camera& camera = World.Create().Add<Camera>();
    camera.Rooms.Boxes = {{{0, 0}, {200, 120}}, {{200, 0}, {400, 120}}};
    camera.Follow(hero);
    hero.SetPosition({210, 60});
    World.Create({200, 60}).Add<Shape>(Rect{{-200, -60}, {0, 60}}, Light);
    FixedStep clock(20);
    std::ptrdiff_t last = 200;
    for (int frame = 0; frame < 100; ++frame) {
        clock.AddFrame({}, 0.01);
        World.Update(clock);
        const Image image = Shoot();
        const std::ptrdiff_t shown = std::ranges::count(image.GetRow(60), Light.ToPixel());
        ASSERT_TRUE(shown <= last && shown >= last - 6) << frame << ": " << last << " to " << shown;
        last = shown;
    }
    EXPECT_EQ(last, 0);
}

}  // namespace
}  // namespace rostrum::test
