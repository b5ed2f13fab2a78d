// More of the gallery's exhibits: effects, icons and images. Each draws within about 75 units of the origin.
#pragma once

#include <rostrum/rostrum.h>

#include <array>

namespace rostrum {

struct EffectGallery {
    EffectGallery() { m_sheet.Update(Image(4, 4, colors::Red), 16, 4); }

    void ConicGradients(Canvas& canvas) const {
        const ColorRamp hues{{0, colors::Red}, {0.33, colors::Yellow}, {0.67, colors::Blue}, {1, colors::Red}};
        canvas.FillCircle({-26, 14}, 44, ConicGradient{{-26, 14}, 90, hues});
        canvas.StrokeCircle({42, -28}, 24, {.Width = 10},
                            ConicGradient{{42, -28}, 90, {colors::White, colors::Transparent}});
    }

    void Blurs(Canvas& canvas) const {
        Vector2D place{-52, 0};
        for (const double blur : {1.0, 3.0, 8.0}) {
            canvas.BeginGroup({.Blur = blur});
            canvas.FillRect(Rect::FromCentre(place, {26, 90}), colors::Teal);
            canvas.FillCircle(place, 20, colors::Yellow);
            canvas.EndGroup();
            place.X += 52;
        }
    }

    void Shadows(Canvas& canvas) const {
        canvas.FillRoundedRect({{-75, -56}, {75, 56}}, 8, Color{215, 220, 230});
        const Shadow shadow{.Tint = colors::Black.WithAlpha(170), .Offset = {3, -4}, .Blur = 4};

        const Rect card{{-62, -36}, {-10, 40}};
        canvas.FillShadow(card, 8, shadow);
        canvas.FillRoundedRect(card, 8, colors::White);
        canvas.StrokeRoundedRect(card, 8, {.Width = 2}, colors::Blue);

        canvas.BeginGroup({.DropShadow = shadow});
        canvas.StrokeCircle({33, 16}, 20, {.Width = 8}, colors::Red);
        canvas.FillTriangle({12, -36}, {58, -36}, {33, 8}, colors::Orange);
        canvas.EndGroup();
    }

    void ColorMatrices(Canvas& canvas) const {
        const std::array matrices{ColorMatrix::Grey(), ColorMatrix::Brightness(0.5), ColorMatrix::HueRotation(120),
                                  ColorMatrix::MixTowards(colors::White, 0.6)};
        const std::array places = Rect::FromCentre({}, {72, 60}).GetCorners();
        for (std::size_t i = 0; i < places.size(); ++i) {
            canvas.BeginGroup({.Colors = matrices[i]});
            canvas.FillRoundedRect(Rect::FromCentre(places[i], {64, 52}), 8, colors::Red);
            canvas.FillCircle(places[i], 17, colors::Yellow);
            canvas.EndGroup();
        }
    }

    void BrightnessMask(Canvas& canvas) const {
        const Rect area{{-72, -56}, {72, 56}};
        const auto drawMask = [&area](Canvas& mask) {
            mask.FillRect(area, LinearGradient{{-72, 0}, {72, 0}, {colors::White, colors::Black}});
            mask.FillCircle({-36, 0}, 24, colors::Black);
            mask.FillCircle({36, 0}, 24, colors::White);
        };
        canvas.BeginGroup({.Mask = drawMask, .MaskBy = MaskChannel::Brightness});
        canvas.FillRect(area, LinearGradient{{0, -56}, {0, 56}, {colors::Green, colors::Blue}});
        canvas.EndGroup();
    }

    void Icons(Canvas& canvas) const {
        canvas.Transform(Matrix3x3::Placement({-66, 62}, 0, {2.6, -2.6}));  // SVG's +Y is down
        const Stroke pen{.Width = 2, .Cap = LineCap::Round, .Join = LineJoin::Round};
        for (int i = 0; i < std::ssize(m_icons); ++i) {
            const auto saved = canvas.Save();
            canvas.Transform(Matrix3x3::Translation({i % 2 == 0 ? 0 : 27, i < 2 ? 0 : 24}));
            canvas.StrokePath(m_icons[i], pen, colors::White);
        }
    }

    void SourcesAndFlashes(Canvas& canvas) const {
        canvas.Transform(Matrix3x3::Scale(3.5));
        canvas.DrawImage(m_sheet, Vector2D{0, 8}, {.Sampling = Filter::Sharp});
        for (int i = 0; i < 3; ++i)
            canvas.DrawImage(
                m_sheet, Vector2D{14 * (i - 1), -8},
                {.Sampling = Filter::Sharp, .Flash = colors::White.Faded(0.4 * i), .Source = Region{12, 0, 12, 12}});
    }

    void NineSlices(Canvas& canvas) const {
        const NineSlice corners{.Left = 4, .Top = 4, .Right = 4, .Bottom = 4, .Scale = 3};
        const ImageOptions options{.Sampling = Filter::Sharp, .Source = Region{0, 0, 12, 12}};
        canvas.DrawNineSlice(m_sheet, {{-72, -56}, {-32, 56}}, corners, options);
        canvas.DrawNineSlice(m_sheet, {{-22, 20}, {72, 56}}, corners, options);
        canvas.DrawNineSlice(m_sheet, {{-22, -56}, {72, 10}}, corners, options);
    }

    struct Exhibit {
        const char* Title;
        void (EffectGallery::*Draw)(Canvas&) const;
    };
    static constexpr std::array<Exhibit, 8> Exhibits{{
        {"Brightness mask", &EffectGallery::BrightnessMask},
        {"Conic gradients", &EffectGallery::ConicGradients},
        {"Blurs", &EffectGallery::Blurs},
        {"Shadows", &EffectGallery::Shadows},
        {"Colour matrices", &EffectGallery::ColorMatrices},
        {"SVG path data", &EffectGallery::Icons},
        {"Sources, flashes", &EffectGallery::SourcesAndFlashes},
        {"Nine slices", &EffectGallery::NineSlices},
    }};

private:
    /// Three framed cells of 12 x 12 in a row.
    static Image MakeSheet() {
        constexpr std::array fills{colors::Blue, colors::Green, colors::Purple};
        Image sheet(36, 12);
        for (int y = 0; y < 12; ++y)
            for (int x = 0; x < 36; ++x) {
                const int fromSide = std::min(x % 12, 11 - x % 12);
                const int fromEnd = std::min(y, 11 - y);
                const bool isFrame = std::min(fromSide, fromEnd) < 1 || fromSide + fromEnd < 4;
                if (fromSide + fromEnd > 1) sheet.SetPixel(x, y, isFrame ? colors::Yellow : fills[x / 12]);
            }
        return sheet;
    }

    Texture m_sheet{MakeSheet()};
    std::array<Path, 4> m_icons{
        Path::FromSvg("M3 10a7 7 0 1014 0 7 7 0 10-14 0zm12.2 5.2L21 21"),
        Path::FromSvg("M4 11h16v8a2 2 0 01-2 2H6a2 2 0 01-2-2zm4 0V7a4 4 0 018 0v4m-4 4v2"),
        Path::FromSvg("M4.2 7.5a9 4 30 0015.6 9 9 4 30 00-15.6-9zm0 9a9 4-30 0015.6-9 9 4-30 00-15.6 9z"),
        Path::FromSvg("M3 8q3-5 6 0t6 0 6 0M3 17c3-6 6-6 9-1s6 5 9-1"),
    };
};

}  // namespace rostrum
