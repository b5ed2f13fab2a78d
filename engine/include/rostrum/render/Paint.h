#pragma once

#include <rostrum/image/Color.h>
#include <rostrum/image/Extend.h>
#include <rostrum/image/Texture.h>
#include <rostrum/math/Matrix3x3.h>

#include <array>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <variant>

namespace rostrum {

struct ColorStop {
    double Offset = 0;  ///< From 0 at a gradient's start to 1 at its end.
    Color Value;
};

/// The colours of a gradient, mixed with alpha premultiplied, so that fading to transparent does not turn grey.
/// It is cheap to copy, and with up to four stops allocates nothing.
class ColorRamp {
public:
    ColorRamp(Color start, Color end) : m_few{{{0, start}, {1, end}}}, m_opaque(start.A == 255 && end.A == 255) {}
    /// The stops may be in any order. Two at one offset make a hard step.
    explicit ColorRamp(std::span<const ColorStop> stops);
    ColorRamp(std::initializer_list<ColorStop> stops) : ColorRamp(std::span(stops.begin(), stops.size())) {}

    /// Its stops, in order. There are at least two.
    [[nodiscard]] std::span<const ColorStop> GetStops() const {
        return m_many ? std::span(m_many.get(), m_count) : std::span(m_few).first(std::min(m_count, m_few.size()));
    }
    [[nodiscard]] Color GetStart() const { return GetStops().front().Value; }
    [[nodiscard]] Color GetEnd() const { return GetStops().back().Value; }
    [[nodiscard]] bool IsOpaque() const { return m_opaque; }

private:
    std::array<ColorStop, 4> m_few;
    std::shared_ptr<const ColorStop[]> m_many;  ///< Null if the stops fit in m_few.
    std::size_t m_count = 2;
    bool m_opaque = false;
};

/// Gradients and patterns lie in the same coordinates as the shape that they fill.
struct LinearGradient {
    Vector2D From;
    Vector2D To;
    ColorRamp Colors;
    Extend Beyond = Extend::Clamp;
};

/// Runs from one circle, by default a point at the centre, to another. Where no circle passes, it is clear.
struct RadialGradient {
    Vector2D Centre;
    double Radius = 1;
    ColorRamp Colors;
    Extend Beyond = Extend::Clamp;
    std::optional<Vector2D> StartCentre = {};
    double StartRadius = 0;
};

/// Runs once round a point, turning from +X towards +Y.
struct ConicGradient {
    Vector2D Centre;
    double StartDegrees = 0;
    ColorRamp Colors;
};

struct Pattern {
    Texture Picture;
    Matrix3x3 Placement = {};  ///< As for Canvas::DrawImage: centred, one unit a texel, then placed by this.
    Filter Sampling = Filter::Linear;
    Extend Beyond = Extend::Repeat;
    Color Tint = colors::White;
};

/// What a shape is filled with. A colour, a gradient or a pattern converts to one by itself.
class Paint {
public:
    using Source = std::variant<Color, LinearGradient, RadialGradient, ConicGradient, Pattern>;

    Paint(Color color) : m_source(color) {}
    Paint(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha = 255)
        : m_source(Color{red, green, blue, alpha}) {}
    Paint(LinearGradient gradient) : m_source(std::move(gradient)) {}
    Paint(RadialGradient gradient) : m_source(std::move(gradient)) {}
    Paint(ConicGradient gradient) : m_source(std::move(gradient)) {}
    Paint(Pattern pattern) : m_source(std::move(pattern)) {}

    [[nodiscard]] const Source& GetSource() const { return m_source; }

private:
    Source m_source;
};

}  // namespace rostrum
