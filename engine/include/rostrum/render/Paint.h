#pragma once

#include <rostrum/image/Color.h>
#include <rostrum/image/Texture.h>
#include <rostrum/math/Matrix3x3.h>

#include <initializer_list>
#include <span>
#include <utility>
#include <variant>

namespace rostrum {

/// What a gradient or a pattern shows beyond its ends.
enum class Extend : std::uint8_t {
    Clamp,   ///< The colour at the end goes on.
    Repeat,  ///< It starts again.
};

struct ColorStop {
    double Offset = 0;  ///< From 0 at a gradient's start to 1 at its end.
    Color Value;
};

/// The colours of a gradient, mixed with alpha premultiplied, so that fading to transparent does not turn grey.
/// Two colours cost nothing to make. More stops make a table: keep such a ramp between frames.
class ColorRamp {
public:
    ColorRamp(Color start, Color end) : m_start(start), m_end(end), m_opaque(start.A == 255 && end.A == 255) {}
    /// In any order. Two stops at one offset make a hard step.
    explicit ColorRamp(std::span<const ColorStop> stops);
    ColorRamp(std::initializer_list<ColorStop> stops) : ColorRamp(std::span(stops.begin(), stops.size())) {}

    [[nodiscard]] Color GetStart() const { return m_start; }
    [[nodiscard]] Color GetEnd() const { return m_end; }
    [[nodiscard]] bool IsOpaque() const { return m_opaque; }
    /// One row of colours from start to end. Empty when there are only the two.
    [[nodiscard]] const Texture& GetTable() const { return m_table; }

private:
    Color m_start;
    Color m_end;
    bool m_opaque = false;
    Texture m_table;
};

/// Gradients and patterns lie in the same coordinates as the shape that they fill.
struct LinearGradient {
    Vector2D From;
    Vector2D To;
    ColorRamp Colors;
    Extend Beyond = Extend::Clamp;
};

struct RadialGradient {
    Vector2D Centre;
    double Radius = 1;
    ColorRamp Colors;
    Extend Beyond = Extend::Clamp;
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
    using Source = std::variant<Color, LinearGradient, RadialGradient, Pattern>;

    Paint(Color color) : m_source(color) {}
    Paint(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha = 255)
        : m_source(Color{red, green, blue, alpha}) {}
    Paint(LinearGradient gradient) : m_source(std::move(gradient)) {}
    Paint(RadialGradient gradient) : m_source(std::move(gradient)) {}
    Paint(Pattern pattern) : m_source(std::move(pattern)) {}

    [[nodiscard]] const Source& GetSource() const { return m_source; }

private:
    Source m_source;
};

}  // namespace rostrum
