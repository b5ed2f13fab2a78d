// Frames drawn at random from the whole of Canvas's interface.
//
// With ordinary numbers they use no sine or cosine, which are the C library's and may differ between machines. No call
// has two random arguments outside braces, since compilers evaluate those in different orders.
#pragma once

#include <limits>

#include "image/BlendTraits.h"
#include "render/Drawing.h"

namespace rostrum::test {

/// What a program would keep between frames.
struct RandomArt {
    RandomArt() {
        Random random(77);
        for (int contour = 0; contour < 3; ++contour) {
            Kept.MoveTo(random.Inside(Rect{}.Grown(40)));
            for (int i = 0; i < 12; ++i) Kept.LineTo(random.Inside(Rect{}.Grown(40)));
        }
    }

    ColorRamp Ramp{{0, colors::Red}, {0.3, colors::Blue}, {0.3, colors::White}, {1, colors::Green}};
    std::array<Texture, 6> Textures{
        Texture(MakeRing(64)),
        Texture(MakeRing(201)),
        Texture(MakeNoise(37, 23, 1)),
        Texture(MakeNoise(5, 9, 2, false)),
        Texture(MakeRing(40), {.Mips = false}),
        Texture(MakeImage(1, 512, [](int, int y) { return colors::White.Faded(y % 511); }))};
    Path Kept;
};

enum class Numbers : std::uint8_t { Ordinary, Extreme };

class RandomFrame {
public:
    RandomFrame(Canvas& canvas, const RandomArt& art, std::uint64_t seed, Numbers numbers)
        : m_canvas(canvas), m_art(art), m_random(seed), m_extreme(numbers == Numbers::Extreme) {}

    void Draw(int count) {
        m_canvas.Clear({20, 30, 40, 200});
        for (int i = 0; i < count; ++i) DrawSomething(2);
    }

private:
    bool OneIn(int count) { return m_random.Below(count) == 0; }
    template <class Enum>
    Enum Any(int count) {
        return static_cast<Enum>(m_random.Below(count));
    }

    double Between(double min, double max) {
        const double ordinary = m_random.Between(min, max);
        if (!m_extreme || !OneIn(25)) return ordinary;
        using Limits = std::numeric_limits<double>;
        constexpr double Factors[] = {0,
                                      -1,
                                      1e-320,
                                      1e-160,
                                      1e-30,
                                      1e-9,
                                      1e-4,
                                      1e-2,
                                      1e2,
                                      3e3,
                                      1e5,
                                      1e7,
                                      1e12,
                                      1e19,
                                      1e38,
                                      1e160,
                                      1e300,
                                      Limits::infinity(),
                                      Limits::quiet_NaN()};
        return ordinary * Factors[m_random.Below(std::size(Factors))];
    }
    Vector2D Near(double reach) { return {Between(-reach, reach), Between(-reach, reach)}; }
    Rect AnyRect(double size) {
        const Vector2D corners[] = {Near(size), Near(size)};
        return Rect::FromCorners(corners[0], corners[1]);
    }
    Color AnyColor() { return m_random.AnyColor(static_cast<std::uint8_t>(OneIn(3) ? m_random.Below(256) : 255)); }
    const Texture& AnyTexture() { return m_art.Textures[m_random.Below(static_cast<int>(m_art.Textures.size()))]; }

    Matrix3x3 AnyPlacement() {
        const Vector2D axis = Near(OneIn(3) ? 0.3 : 2);
        switch (m_random.Below(4)) {
            case 0: return {};
            case 1: return Matrix3x3::Scale(axis);
            case 2: return Matrix3x3::FromAxes(axis, Near(2));
            default: return Matrix3x3::FromAxes(axis, axis.Perpendicular());
        }
    }

    Paint AnyPaint() {
        std::vector<ColorStop> stops(1 + m_random.Below(12));
        for (ColorStop& stop : stops) stop = {Between(-0.1, 1.1), AnyColor()};
        const ColorRamp ramp = OneIn(2) ? ColorRamp{AnyColor(), AnyColor()} : OneIn(2) ? ColorRamp(stops) : m_art.Ramp;
        switch (m_random.Below(11)) {
            case 3: return ConicGradient{Near(20), 90.0 * m_random.Below(4), ramp};
            case 4: return RadialGradient{Near(20), Between(1, 60), ramp, Any<Extend>(3), Near(20), Between(0, 9)};
            case 0: return LinearGradient{Near(40), Near(40), ramp, Any<Extend>(3)};
            case 1: return RadialGradient{Near(20), Between(1, 60), ramp, Any<Extend>(3)};
            case 2: return Pattern{AnyTexture(), AnyPlacement(), Any<Filter>(3), Any<Extend>(3)};
            default: return AnyColor();
        }
    }

    Shadow AnyShadow() { return {AnyColor(), Near(9), Between(0, 7)}; }

    GroupOptions AnyEffects(double size) {
        GroupOptions options{OneIn(2) ? Between(0.2, 1.2) : 1, OneIn(2) ? Between(0, 9) : 0};
        if (OneIn(3)) options.DropShadow = AnyShadow();
        if (OneIn(3)) options.Colors = ColorMatrix::Grey(Between(-1, 1));
        if (OneIn(3)) options.Mask = [this, size](Canvas&) { Fill(2 * size); };
        options.MaskBy = Any<MaskChannel>(2);
        return options;
    }

    Path AnyPath(double size) {
        if (OneIn(5)) return m_art.Kept;
        const Vector2D p[] = {Near(size), Near(size), Near(size), Near(size), Near(size), Near(size)};
        Path path = Path().MoveTo(p[0]).CubicTo(p[1], p[2], p[3]).LineTo(p[4]).LineTo(p[5]);
        if (OneIn(3)) path.AddPath(path, Matrix3x3::Scale({OneIn(2) ? 1 : -1, 1}));
        return path;
    }

    Stroke AnyStroke() {
        Stroke stroke{Between(0.1, 9), Any<StrokeUnit>(2), Any<LineCap>(3), Any<LineJoin>(3)};
        // A million dashes would be right, but slow.
        if (OneIn(4)) stroke.Dashes = {m_random.Between(3, 9), Between(3, 9)};
        return stroke;
    }

    /// Sets up a space whose origin is somewhere near what can be seen.
    void PlaceOrigin() {
        if (m_extreme && OneIn(3)) {
            m_canvas.SetCamera(Camera2D{Near(50), Between(-180, 180), Between(0.3, 3)});
            return;
        }
        m_canvas.SetScreenSpace();
        const Vector2D place = m_random.Inside(m_canvas.GetScreen().GetBounds().Grown(20));
        m_canvas.Transform(
            Matrix3x3::Translation(OneIn(2) ? place : Vector2D{std::floor(place.X), std::floor(place.Y)}));
        if (OneIn(10)) m_canvas.TransformUpright(AnyPlacement());
    }

    void DrawSomething(int depth) {
        const auto saved = m_canvas.Save();
        PlaceOrigin();
        if (OneIn(6)) m_canvas.SetBlendMode(Any<BlendMode>(BlendModeCount));
        // These would wipe the frame, and leave little to compare.
        if (!ClearChangesNothing(m_canvas.GetBlendMode())) m_canvas.Clip(Rect{}.Grown(30));
        m_canvas.SetAntialiasing(!OneIn(8));
        const double size = OneIn(10) ? 300 : m_random.Between(0.2, 50);
        const int kind = m_random.Below(depth > 0 ? 13 : 10);
        if (kind < 4) return Fill(size);
        if (kind < 6) return StrokeOutline(size);
        if (kind < 10) return DrawPicture(size);
        Nest(size, depth);
    }

    void Fill(double size) {
        const Paint paint = AnyPaint();
        const Rect rect = AnyRect(size);
        const Path path = AnyPath(size);
        if (OneIn(4)) m_canvas.Transform(AnyPlacement());
        switch (m_random.Below(9)) {
            case 7: return m_canvas.FillShadow(rect, size / 5, AnyShadow());
            case 0: return m_canvas.FillTriangle(rect.Min, rect.Max, Near(size), paint);
            case 1: return m_canvas.FillPolygon({rect.Min, rect.Max, Near(size), Near(size), Near(size)}, paint);
            case 2: return m_canvas.FillCircle({}, Between(0, size), paint);
            case 3: return m_canvas.FillEllipse(rect.Min, rect.GetSize(), paint);
            case 4: return m_canvas.FillRect(rect, paint);
            case 5: return m_canvas.FillRoundedRect(rect, Between(0, 12), paint);
            case 6: return m_canvas.FillPath(path, paint, Any<FillRule>(2));
            default: return m_canvas.FillTiling(Tiling({path, AnyPath(size)}), std::vector<Paint>{paint, colors::Teal});
        }
    }

    void StrokeOutline(double size) {
        const Paint paint = AnyPaint();
        const Stroke stroke = AnyStroke();
        const Rect rect = AnyRect(size);
        switch (m_random.Below(7)) {
            case 5: return m_canvas.StrokeRoundedRect(rect, Between(0, 9), stroke, paint);
            case 0: return m_canvas.DrawLine(rect.Min, rect.Max, stroke.Width, paint);
            case 1: return m_canvas.StrokeRect(rect, stroke, paint);
            case 2: return m_canvas.StrokeCircle(rect.Min, Between(0, size), stroke, paint);
            case 3: return m_canvas.StrokePolyline({rect.Min, rect.Max, Near(size)}, stroke, paint);
            case 4: return m_canvas.StrokePolygon({rect.Min, rect.Max, Near(size)}, stroke, paint);
            default: return m_canvas.StrokePath(AnyPath(size), stroke, paint);
        }
    }

    void DrawPicture(double size) {
        const Texture& texture = AnyTexture();
        ImageOptions options{Any<Filter>(3),
                             OneIn(4) ? AnyColor() : colors::White,
                             OneIn(4) ? Between(0, 1) : 1,
                             OneIn(2) ? Vector2D{} : Near(1),
                             OneIn(8),
                             OneIn(8)};
        if (OneIn(8)) options.Flash = AnyColor();
        if (OneIn(10) && texture.GetWidth() > 4) {
            const double borderScale = Between(0.5, 3);
            return m_canvas.DrawNineSlice(texture, AnyRect(size), {1, 2, 3, 4, borderScale}, options);
        }
        if (OneIn(6)) {
            const Region corner{m_random.Below(texture.GetWidth()), m_random.Below(texture.GetHeight())};
            options.Source = {corner.X, corner.Y, 1 + m_random.Below(texture.GetWidth() - corner.X),
                              1 + m_random.Below(texture.GetHeight() - corner.Y)};
        }
        if (OneIn(4)) return m_canvas.DrawImage(texture, AnyRect(size), options);
        if (!OneIn(4)) return m_canvas.DrawImage(texture, AnyPlacement(), options);
        std::array<Vertex2D, 4> vertices;
        for (Vertex2D& vertex : vertices) vertex = {Near(size), AnyColor(), Near(2)};
        m_canvas.DrawTriangles(vertices, std::array<std::uint32_t, 6>{0, 1, 2, 2, 1, 3},
                               {OneIn(3) ? Texture() : texture, options.Sampling, Any<Extend>(3)});
    }

    void Nest(double size, int depth) {
        if (OneIn(6))
            m_canvas.SetViewport({m_random.Below(300), m_random.Below(200), Near(60), m_random.Between(0.5, 2)});
        if (OneIn(3)) m_canvas.Clip(AnyPath(4 * size));
        if (OneIn(3)) m_canvas.Clip(AnyRect(4 * size));
        if (OneIn(3)) m_canvas.BeginGroup(AnyEffects(size));
        if (OneIn(2)) m_canvas.BeginGroup(Between(0.2, 1.2));
        for (int i = m_random.Below(8); i > 0; --i) DrawSomething(depth - 1);
    }

    Canvas& m_canvas;
    const RandomArt& m_art;
    Random m_random;
    bool m_extreme;
};

inline Canvas MakeRandomFrame(int width, int height, std::uint64_t seed, int count) {
    Canvas canvas(Viewport{width, height});
    RandomFrame(canvas, RandomArt(), seed, Numbers::Ordinary).Draw(count);
    canvas.SetScreenSpace();
    return canvas;
}

}  // namespace rostrum::test
