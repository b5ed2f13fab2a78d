// Shapes of every kind in every kind of paint, as plain data. The matrix and most everyday frames are made of them.
#pragma once

#include <rostrum/geometry/Path.h>
#include <rostrum/image/Texture.h>

#include <array>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace rostrum::bench {

using Picture = std::shared_ptr<const Image>;

/// A box on whole pixels of the frame, in one colour. It is small, so that reading half a million costs little.
struct Swatch {
    Region Box;
    Color Fill;
};

inline Rect ToRect(Region box) { return {{box.X, box.Y}, {box.X + box.Width, box.Y + box.Height}}; }

struct RoundedBox {
    Rect Box;
    double Radius = 0;
};

struct Contour {
    std::vector<Vector2D> Points;
    bool Closed = true;
    bool Curved = false;  ///< After the first point, each three make a cubic.
};
using Contours = std::vector<Contour>;

/// One of Figures::Paths.
struct PathIndex {
    std::size_t Value = 0;
};

/// Gradients have these at 0, 1/2 and 1, and are made anew for each call.
using ThreeStops = std::array<Color, 3>;

struct LinearBrush {
    Vector2D From;
    Vector2D To;
    ThreeStops Colors;
};

struct RadialBrush {
    Vector2D Centre;
    double Radius = 0;
    Vector2D Focus;
    ThreeStops Colors;
};

/// One of Figures::Pictures at 1:1, repeated. A filled Region or Rect is exactly one copy of it.
struct PictureBrush {
    std::size_t Index = 0;
    Vector2D Corner;
};

struct Figure {
    static constexpr double MiterLimit = 4;

    std::variant<Region, Rect, RoundedBox, Contour, PathIndex> Shape;  ///< A Contour here is not curved.
    std::variant<Color, LinearBrush, RadialBrush, PictureBrush> Brush;
    double Width = 0;    ///< Of its stroke. With 0 it is filled.
    bool Round = false;  ///< Round joins and caps, in place of miters and butts.
    FillRule Rule = FillRule::NonZero;
    std::optional<Matrix3x3> Placement = {};  ///< Of the shape and the brush together.
};

enum class PathUse {
    Kept,      ///< Built once.
    Outlined,  ///< Built once, and a peer may also turn each stroke into its outline once.
    Rebuilt,   ///< Built again for each call, so nobody knows their bounds in advance.
};

struct Figures {
    std::vector<Figure> Items = {};
    bool InWorld = false;  ///< Seen by the camera. Otherwise they are in the frame's pixels.
    std::vector<Contours> Paths = {};
    PathUse Use = PathUse::Kept;
    std::vector<Picture> Pictures = {};
    Filter Sampling = Filter::Linear;
};

/// Adds contours to any renderer's path. `addLines` takes all the points of a contour, and `addCubic` three.
template <class MoveTo, class AddLines, class AddCubic, class Close>
void Trace(const Contours& contours, const MoveTo& moveTo, const AddLines& addLines, const AddCubic& addCubic,
           const Close& close) {
    for (const auto& [points, closed, curved] : contours) {
        if (curved) {
            moveTo(points[0]);
            for (std::size_t i = 1; i < points.size(); i += 3) addCubic(points[i], points[i + 1], points[i + 2]);
        } else {
            addLines(points);
        }
        if (closed) close();
    }
}

/// Several lambdas as one visitor.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace rostrum::bench
