#include "world/WorldView.h"

#include "world/Art.h"
#include "world/Geography.h"
#include "world/Noise.h"
#include "world/Scenery.h"
#include "world/Terrain.h"

namespace rostrum::viewer {
namespace {

using geography::ToWorld;

/// An oval that is travelled for ever, in cells.
struct Course {
    Vector2D Centre;
    Vector2D Radii;
    double StartDegrees = 0;
    double DegreesPerSecond = 0;

    [[nodiscard]] Vector2D GetPosition(double seconds) const {
        const Vector2D out = Vector2D::FromAngle(StartDegrees + DegreesPerSecond * seconds);
        return ToWorld(Centre + Vector2D{out.X * Radii.X, out.Y * Radii.Y});
    }
    [[nodiscard]] Vector2D GetHeading(double seconds) const {
        return (GetPosition(seconds + 0.1) - GetPosition(seconds)).Normalized();
    }
};

constexpr Course Voyages[] = {{{2.5, -9.5}, {6.5, 2.2}, 200, 8}, {{2.5, -9.5}, {6.5, 2.2}, 30, 8},
                              {{-1, 1}, {28, 17}, 245, 2.2},     {{-1, 1}, {28, 17}, 10, 2.2},
                              {{-1, 1}, {28, 17}, 110, 2.2},     {{11, -17}, {9, 4}, 100, -5},
                              {{-42, 1}, {5, 7}, 0, 6},          {{42, -3}, {6, 8}, 180, -6}};
constexpr Course Flights[] = {{{0, 1}, {25, 12}, 28, 1.1}, {{0, 0}, {21, 11}, 197, 0.9}};
constexpr Course Flocks[] = {{{10, -7}, {7, 4}, 150, -14}, {{-17, 0}, {6, 7}, 175, 11}};
constexpr Vector2D Clouds[] = {{-21.5, 11}, {-19, -14}, {23, 0.5}, {21, 15},   {-44, -6},
                               {44, 6},     {-16, 25},  {16, -27}, {-30, -28}, {44, 28}};

/// Short strokes of light that come and go on the open sea.
void DrawGlints(Canvas& canvas, double seconds) {
    constexpr double spacing = 44;
    const Rect view =
        canvas.GetVisibleBounds().Grown(spacing).Intersection(Rect::FromCentre(ToWorld({}), {2600, 1800}));
    if (view.IsEmpty()) return;
    for (auto y = static_cast<int>(view.Min.Y / spacing) - 1; y < view.Max.Y / spacing; ++y) {
        for (auto x = static_cast<int>(view.Min.X / spacing) - 1; x < view.Max.X / spacing; ++x) {
            const double strength = std::sin(0.9 * seconds + 40 * Hash(x, y, 30));
            if (strength <= 0) continue;
            const Vector2D at = spacing * Vector2D{x + Hash(x, y, 31), y + Hash(x, y, 32)};
            const Color color = Color{150, 215, 240}.Faded(0.5 * strength);
            canvas.FillRect(Rect::FromCentre(at, {3 + 6 * strength, 1}), color);
            canvas.FillRect(Rect::FromCentre(at + Vector2D{5, -2}, {4 * strength, 1}), color);
        }
    }
}

void DrawWake(Canvas& canvas, const Course& course, double seconds) {
    constexpr double interval = 0.35;
    for (int i = 0; i < 12; ++i) {
        const double age = std::fmod(seconds, interval) + i * interval;
        const Vector2D at = course.GetPosition(seconds - age);
        canvas.FillEllipse(at, {6 + 1.5 * age, 1.4 + 0.8 * age},
                           colors::White.Faded(0.3 * (1 - age / (12 * interval))));
    }
}

void DrawBeam(Canvas& canvas, double seconds) {
    constexpr Color light{255, 244, 190};
    const Vector2D lamp = ToWorld(geography::Lighthouse) + Vector2D{0.5, 41.5};
    for (const double degrees : {158 + 20 * seconds, 338 + 20 * seconds}) {
        const Vector2D reach = 170 * Vector2D::FromAngle(degrees);
        canvas.FillTriangle(lamp, lamp + reach.Rotated(-8), lamp + reach.Rotated(8),
                            LinearGradient{lamp, lamp + 0.98 * reach, {light.Faded(0.6), light.Faded(0)}});
    }
    canvas.FillCircle(lamp, 13, RadialGradient{lamp, 13, {light.Faded(0.35), light.Faded(0)}});
}

void DrawGulls(Canvas& canvas, double seconds) {
    for (const Course& flock : Flocks) {
        for (int i = -2; i <= 2; ++i) {
            const double time = seconds - 0.45 * std::abs(i), flap = 1.6 * std::sin(7 * seconds + 2 * i);
            const Vector2D at = flock.GetPosition(time) + 8 * i * flock.GetHeading(time).Perpendicular();
            canvas.StrokePolyline({at + Vector2D{-5, flap}, at + Vector2D{-2.4, 1.8}, at, at + Vector2D{2.4, 1.8},
                                   at + Vector2D{5, flap}},
                                  {.Width = 1.2, .Cap = LineCap::Round}, colors::White);
        }
    }
}

/// Something in the air, and its shadow on the ground to the south-east.
void DrawAloft(Canvas& canvas, const Texture& texture, Vector2D at, Filter filter, double opacity = 1) {
    canvas.DrawImage(texture, Matrix3x3::Placement(at + Vector2D{26, -44}, 0, {0.9, 0.6}),
                     {.Sampling = filter, .Tint = {8, 44, 104}, .Opacity = 0.17 * opacity});
    canvas.DrawImage(texture, Matrix3x3::Translation(at), {.Sampling = filter, .Opacity = opacity});
}

}  // namespace

void WorldView::Load(const ReadOptions& /*options*/) {
    TileMap map = MakeTerrain();
    AddScenery(map);
    SetMap(std::move(map));
    m_sails = Texture(art::MakeSails());
    m_boats = {Texture(art::MakeBoat(colors::Red)), Texture(art::MakeBoat(colors::Orange)),
               Texture(art::MakeBoat(colors::Purple))};
    m_balloons = {Texture(art::MakeBalloon(colors::Red)), Texture(art::MakeBalloon(colors::Orange))};
    m_clouds = {Texture(art::MakeCloud(1)), Texture(art::MakeCloud(2)), Texture(art::MakeCloud(3))};
}

// It opens on the main island, a little turned, to show at once that it can be.
void WorldView::Aim(const Framing& framing, const Viewport& viewport) {
    MapView::Aim({.At = framing.At.value_or(ToWorld({0, 0.5})),
                  .Rotation = framing.Rotation.value_or(-10),
                  .Zoom = framing.Zoom.value_or(std::min(viewport.Width / 830.0, viewport.Height / 467.0))},
                 viewport);
}

void WorldView::Draw(Canvas& canvas, const DrawStyle& style, double seconds) {
    const Filter filter = style.Sampling.value_or(Filter::Sharp);
    canvas.SetCamera(GetCamera());
    DrawGlints(canvas, seconds);
    MapView::Draw(canvas, style, seconds);
    DrawBoats(canvas, filter, seconds);
    for (const Vector2D windmill : geography::Windmills)
        canvas.DrawImage(m_sails,
                         Matrix3x3::Placement(ToWorld(windmill) + Vector2D{0.5, 21}, 4 * windmill.X - 35 * seconds),
                         {.Sampling = filter});
    DrawBeam(canvas, seconds);
    DrawGulls(canvas, seconds);
    DrawSky(canvas, filter, seconds);
}

void WorldView::DrawBoats(Canvas& canvas, Filter filter, double seconds) const {
    for (std::size_t i = 0; i < std::size(Voyages); ++i) {
        const Course& course = Voyages[i];
        DrawWake(canvas, course, seconds);
        const double roll = 3 * std::sin(1.7 * seconds + course.StartDegrees);
        canvas.DrawImage(m_boats[i % m_boats.size()], Matrix3x3::Placement(course.GetPosition(seconds), roll),
                         {.Sampling = filter, .Pivot = {0.5, 1}, .FlipX = course.GetHeading(seconds).X < 0});
    }
}

void WorldView::DrawSky(Canvas& canvas, Filter filter, double seconds) const {
    for (std::size_t i = 0; i < std::size(Flights); ++i)
        DrawAloft(canvas, m_balloons[i % m_balloons.size()],
                  Flights[i].GetPosition(seconds) + Vector2D{0, 3 * std::sin(seconds)}, filter);

    // Clouds drift east, fade at the edge of the map, and come back in the west.
    constexpr double edge = geography::Columns / 2.0;
    for (std::size_t i = 0; i < std::size(Clouds); ++i) {
        Vector2D at = Clouds[i] + Vector2D{0.25 * seconds, 0};
        MM::Circular(at.X, -edge, edge);
        DrawAloft(canvas, m_clouds[i % m_clouds.size()], ToWorld(at), filter,
                  std::min((edge - std::abs(at.X)) / 6, 0.95));
    }
}

}  // namespace rostrum::viewer
