// The gallery's exhibits. Each draws within about 75 units of the origin.
#pragma once

#include <rostrum/rostrum.h>

#include <array>

namespace rostrum {

/// Read AnyCanvas and AnyPath as Canvas and Path. They are parameters so that a test can send the same calls to Cairo.
template <class AnyCanvas = Canvas, class AnyPath = Path>
struct Gallery {
    static constexpr std::array<ColorStop, 4> Sunset{
        {{0, colors::Yellow}, {0.35, colors::Red}, {0.7, colors::Purple}, {1, colors::Blue}}};

    static Image MakeChequers() {
        Image image(8, 8);
        for (int y = 0; y < 8; ++y)
            for (int x = 0; x < 8; ++x)
                image.SetPixel(x, y,
                               x < 4 && y < 4 ? colors::Yellow : (x / 4 + y / 4 == 1 ? colors::Blue : colors::White));
        return image;
    }

    static std::array<Vector2D, 5> GetStar(Vector2D centre, double radius) {
        std::array<Vector2D, 5> tips;
        for (int i = 0; i < 5; ++i) tips[i] = centre + radius * Vector2D::FromAngle(90 + 144 * i);
        return tips;
    }

    void Shapes(AnyCanvas& canvas) const {
        canvas.FillRect({{-72, 10}, {-28, 54}}, colors::Red);
        canvas.FillRoundedRect({{-22, 10}, {22, 54}}, 12, colors::Orange);
        canvas.FillCircle({50, 32}, 22, colors::Yellow);
        canvas.FillEllipse({-34, -28}, {38, 22}, colors::Green);
        canvas.FillPolygon({{14, -52}, {43, -36}, {72, -52}, {43, -4}}, colors::Blue);
    }

    void FillRules(AnyCanvas& canvas) const {
        canvas.FillPolygon(GetStar({-36, 16}, 42), colors::Yellow, FillRule::NonZero);
        canvas.FillPolygon(GetStar({36, -20}, 42), colors::Teal, FillRule::EvenOdd);
    }

    void Curves(AnyCanvas& canvas) const {
        AnyPath heart;
        heart.MoveTo({0, -30}).CubicTo({90, 30}, {25, 80}, {0, 35}).CubicTo({-25, 80}, {-90, 30}, {0, -30});
        canvas.FillPath(heart, colors::Red);
        AnyPath wave;
        wave.MoveTo({-70, -48}).QuadraticTo({-35, -18}, {0, -48}).QuadraticTo({35, -78}, {70, -48});
        canvas.StrokePath(wave, {.Width = 4}, colors::White);
    }

    void Arcs(AnyCanvas& canvas) const {
        canvas.FillPath(AnyPath().MoveTo({0, 0}).Arc({0, 0}, 32, 35, 290).Close(), colors::Yellow);
        canvas.StrokePath(AnyPath().Arc({0, 0}, 52, 215, -170), {.Width = 14}, colors::Teal);
        canvas.StrokePath(AnyPath().Arc({0, 0}, 52, 235, 150), {.Width = 14, .Cap = LineCap::Round}, colors::Purple);
    }

    void Caps(AnyCanvas& canvas) const {
        for (const LineCap cap : {LineCap::Butt, LineCap::Round, LineCap::Square}) {
            const double y = 40 - 40 * static_cast<int>(cap);
            canvas.StrokePolyline({{-55, y - 4}, {55, y + 4}}, {.Width = 24, .Cap = cap}, colors::Blue);
            canvas.DrawLine({-55, y - 4}, {55, y + 4}, 1.5, colors::White);
        }
    }

    void Joins(AnyCanvas& canvas) const {
        for (const LineJoin join : {LineJoin::Miter, LineJoin::Round, LineJoin::Bevel}) {
            const double x = -52 + 52 * static_cast<int>(join);
            canvas.StrokePolyline({{x - 18, -50}, {x, 30}, {x + 18, -50}}, {.Width = 14, .Join = join},
                                  colors::Orange.WithAlpha(170));
        }
    }

    void Dashes(AnyCanvas& canvas) const {
        canvas.StrokeRect({{-70, -56}, {70, 56}}, {.Width = 3, .Dashes = {14, 5, 3, 5}}, colors::White);
        canvas.StrokeCircle({0, 0}, 42, {.Width = 6, .Cap = LineCap::Round, .Dashes = {0, 11}}, colors::Green);
        canvas.StrokeCircle({0, 0}, 20, {.Width = 16, .Dashes = {5 * MM::Pi}, .DashOffset = 4}, colors::Yellow);
    }

    void Widths(AnyCanvas& canvas) const {
        canvas.Transform(Matrix3x3::Placement({}, 20, {6, 2}));
        canvas.StrokeCircle({0, 14}, 8, {.Width = 2}, colors::Teal);
        canvas.StrokeCircle({0, -14}, 8, {.Width = 2, .Unit = StrokeUnit::Screen}, colors::White);
    }

    void LinearGradients(AnyCanvas& canvas) const {
        canvas.FillRoundedRect({{-72, 4}, {72, 56}}, 10, LinearGradient{{-72, 0}, {72, 0}, m_sunset});
        canvas.FillRoundedRect({{-72, -56}, {72, -4}}, 10,
                               LinearGradient{{0, 0}, {24, 12}, {colors::Teal, colors::Black}, Extend::Repeat});
    }

    void RadialGradients(AnyCanvas& canvas) const {
        canvas.FillCircle({-26, 12}, 46, RadialGradient{{-40, 26}, 64, m_sunset});
        canvas.FillCircle({34, -20}, 40, RadialGradient{{34, -20}, 40, {colors::White, colors::White.WithAlpha(0)}});
    }

    void TwoCentres(AnyCanvas& canvas) const {
        canvas.FillCircle({-30, 14}, 42, RadialGradient{{-30, 14}, 42, m_sunset, Extend::Clamp, Vector2D{-46, 32}, 4});
        // A circle that starts outside the other sweeps out a cone, and leaves the rest clear.
        canvas.FillCircle({40, -24}, 34, RadialGradient{{48, -20}, 18, m_sunset, Extend::Clamp, Vector2D{20, -36}, 6});
    }

    void Reflections(AnyCanvas& canvas) const {
        canvas.FillRect({{-72, 20}, {72, 56}}, LinearGradient{{0, 0}, {30, 10}, m_sunset, Extend::Reflect});
        canvas.FillCircle({-38, -22}, 34,
                          RadialGradient{{-38, -22}, 9, {colors::Teal, colors::Black}, Extend::Reflect});
        canvas.FillCircle({38, -22}, 34, Pattern{m_chequers, Matrix3x3::Scale(2), Filter::Linear, Extend::Reflect});
    }

    void Patterns(AnyCanvas& canvas) const {
        canvas.FillCircle({-30, 16}, 42, Pattern{m_chequers, Matrix3x3::Placement({}, 30, 3)});
        canvas.StrokePolygon({{0, -48}, {66, -48}, {56, 20}}, {.Width = 16, .Join = LineJoin::Round},
                             Pattern{m_chequers, Matrix3x3::Scale(2), Filter::Nearest});
    }

    void BlendModes(AnyCanvas& canvas) const {
        canvas.FillRect({{-75, -25}, {75, 25}}, colors::Grey);
        double x = -50;
        for (const BlendMode mode : {BlendMode::Add, BlendMode::Multiply, BlendMode::Screen}) {
            canvas.SetBlendMode(mode);
            canvas.FillEllipse({x, 18}, {21, 36}, colors::Red);
            canvas.FillEllipse({x, -18}, {21, 36}, colors::Blue);
            x += 50;
        }
    }

    void MoreBlendModes(AnyCanvas& canvas) const {
        using enum BlendMode;
        canvas.FillRect({{-72, -57}, {72, 57}}, LinearGradient{{-72, 0}, {-48, 0}, m_sunset, Extend::Reflect});
        double y = 48;
        for (const BlendMode mode :
             {Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight, SoftLight, Difference, Exclusion}) {
            canvas.SetBlendMode(mode);
            canvas.FillRect(Rect::FromCentre({0, y}, {132, 9}), Color{70, 170, 140});
            y -= 12;
        }
    }

    void AlphaModes(AnyCanvas& canvas) const {
        double x = -52;
        for (const BlendMode mode : {BlendMode::Erase, BlendMode::Keep, BlendMode::Within}) {
            canvas.BeginGroup(1);  // or they would cut into the background too
            canvas.FillRect({{x - 23, -40}, {x + 23, 20}}, colors::Blue);
            canvas.SetBlendMode(mode);
            canvas.FillEllipse({x, 14}, {17, 36}, colors::Orange);
            canvas.EndGroup();
            x += 52;
        }
    }

    void AlphaMask(AnyCanvas& canvas) const {
        canvas.BeginGroup({.Mask = [](AnyCanvas& mask) {
            mask.FillCircle({-22, 6}, 52, RadialGradient{{-22, 6}, 52, {colors::White, colors::White.WithAlpha(0)}});
            mask.FillPolygon(GetStar({36, -16}, 40), colors::Black);
        }});
        canvas.FillRect({{-75, -60}, {75, 60}}, Pattern{m_chequers, Matrix3x3::Scale(3)});
        canvas.EndGroup();
    }

    void Clips(AnyCanvas& canvas) const {
        canvas.Clip(AnyPath().AddCircle({0, 0}, 62).AddCircle({14, 8}, 24), FillRule::EvenOdd);
        canvas.Clip(Rect{{-80, -46}, {80, 80}});
        for (int i = -6; i <= 6; ++i)
            canvas.DrawLine({16 * i - 40, -70}, {16 * i + 40, 70}, 9, Color::FromHsv(28 * i, 0.6, 1));
    }

    void Groups(AnyCanvas& canvas) const {
        canvas.FillRect({{-75, -6}, {75, 6}}, colors::White);
        canvas.FillCircle({-40, 16}, 30, colors::Red.Faded(0.6));
        canvas.FillCircle({-40, -16}, 30, colors::Green.Faded(0.6));
        canvas.BeginGroup(0.6);
        canvas.FillCircle({40, 16}, 30, colors::Red);
        canvas.FillCircle({40, -16}, 30, colors::Green);
        canvas.EndGroup();
    }

    void HardEdges(AnyCanvas& canvas) const {
        canvas.FillPolygon({{-70, -48}, {-12, -55}, {-20, 55}}, colors::White);
        canvas.SetAntialiasing(false);
        canvas.FillPolygon({{12, -48}, {70, -55}, {62, 55}}, colors::White);
    }

    struct Exhibit {
        const char* Title;
        void (Gallery::*Draw)(AnyCanvas&) const;
    };
    static constexpr std::array<Exhibit, 20> Exhibits{{
        {"Shapes", &Gallery::Shapes},
        {"Non-zero, even-odd", &Gallery::FillRules},
        {"Curves", &Gallery::Curves},
        {"Arcs", &Gallery::Arcs},
        {"Smooth, hard edges", &Gallery::HardEdges},
        {"Caps", &Gallery::Caps},
        {"Joins", &Gallery::Joins},
        {"Dashes", &Gallery::Dashes},
        {"World, screen width", &Gallery::Widths},
        {"Clips", &Gallery::Clips},
        {"Linear gradients", &Gallery::LinearGradients},
        {"Radial gradients", &Gallery::RadialGradients},
        {"Two centres", &Gallery::TwoCentres},
        {"Reflecting", &Gallery::Reflections},
        {"Patterns", &Gallery::Patterns},
        {"Add, multiply, screen", &Gallery::BlendModes},
        {"Overlay to exclusion", &Gallery::MoreBlendModes},
        {"Erase, keep, within", &Gallery::AlphaModes},
        {"Alpha, group opacity", &Gallery::Groups},
        {"Alpha mask", &Gallery::AlphaMask},
    }};

private:
    ColorRamp m_sunset{Sunset};
    Texture m_chequers{MakeChequers()};
};

}  // namespace rostrum
